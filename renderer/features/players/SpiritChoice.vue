<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, RecordPicker } from '@renderer/core/ui'
import type { Id } from '@shared/campaign'
import RevealNotice from './RevealNotice.vue'
import { useSteering } from './steering-store'

const MOST_OFFERED = 6

const store = useCampaign()
const steering = useSteering()

const chosen = computed(() => store.campaign.spirits.get(steering.now.spiritId))
const present = computed(() =>
  store.campaign.settings.scene.spiritIds
    .slice(0, MOST_OFFERED)
    .flatMap((id) => store.campaign.spirits.get(id) ?? []),
)

const detail = (id: Id): string => (store.campaign.spirits.get(id)?.revealed ? '' : 'not revealed')
</script>

<template>
  <RecordPicker
    label="Show a spirit"
    placeholder="None"
    :records="store.campaign.spirits"
    :detail="detail"
    :model-value="chosen?.id ?? null"
    @update:model-value="steering.set({ spiritId: $event })"
  />
  <div v-if="present.length > 0" class="row wrap" role="group" aria-label="Spirits in the scene">
    <AppButton
      v-for="spirit in present"
      :key="spirit.id"
      class="offer"
      :pressed="spirit === chosen"
      @click="steering.set({ spiritId: spirit === chosen ? null : spirit.id })"
    >
      <span class="truncate">{{ spirit.name }}</span>
    </AppButton>
  </div>
  <RevealNotice v-if="chosen && !chosen.revealed" table="spirits" :record="chosen" />
</template>

<style scoped>
.offer {
  max-width: 100%;
}
</style>
