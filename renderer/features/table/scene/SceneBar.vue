<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, RecordPicker } from '@renderer/core/ui'
import { DcBadge } from '@renderer/features/veil'
import { withoutMarks } from '@shared/base/secrets'
import type { Being } from '@shared/campaign'
import { presentIn, scenePlace, sceneReading } from '@shared/play'
import { HOUR } from '@shared/world/calendar'
import { describeRate, describeStay, rateIn } from '@shared/world/travel'
import AddPicker from '../AddPicker.vue'
import { useScene } from './scene-store'

const store = useCampaign()
const scene = useScene()

const place = computed(() => scenePlace(store.campaign))
const reading = computed(() => sceneReading(store.campaign))
const absent = computed((): Being[] => {
  const present = new Set(presentIn(store.campaign))
  return [...store.campaign.mortals.values(), ...store.campaign.spirits.values()].filter(
    (being) => !present.has(being),
  )
})

const parentOf = (id: string): string =>
  store.campaign.locations.get(store.campaign.locations.get(id)?.parentId)?.name ?? ''
</script>

<template>
  <div class="row wrap bar-padding line-below">
    <RecordPicker
      class="place"
      label="Place"
      hide-label
      :records="store.campaign.locations"
      :detail="parentOf"
      :placeholder="withoutMarks(place.name)"
      :model-value="place.locationId"
      @update:model-value="scene.goTo"
    />
    <DcBadge :reading="reading" />
    <span v-if="reading.realm" class="chip" :title="describeStay(HOUR, reading.realm.laws.time)">
      In {{ withoutMarks(reading.realm.name)
      }}<template v-if="rateIn(reading.realm) !== 1"
        >, time {{ describeRate(reading.realm.laws.time) }}</template
      ></span
    >
    <span v-if="reading.holy" class="chip">Holy ground</span>
    <span v-if="reading.sacred" class="chip">Place of power</span>
    <AddPicker class="add push-right" label="Add someone" :records="absent" @add="scene.bringIn([$event])" />
    <AppButton
      :icon="Sparkles"
      title="A spirit to meet here and now (X)"
      @click="runCommand('table.encounter')"
      >Suggest a spirit</AppButton
    >
  </div>
</template>

<style scoped>
.place {
  flex: 1 1 120px;
  max-width: 240px;
  font: 500 var(--text-lg) / 1.2 var(--font-serif);
}
.add {
  width: 140px;
}
</style>
