<script setup lang="ts">
import { Footprints } from '@lucide/vue'
import { computed } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { RefLink } from '@renderer/features/records'
import { withoutMarks } from '@shared/base/secrets'
import type { Clue } from '@shared/campaign'
import { canGive, stepsGiving } from '@shared/story/clues'
import { addressOf } from '@shared/world/prose'

const { clue } = defineProps<{ clue: Clue }>()

const store = useCampaign()
const steps = computed(() => stepsGiving(store.campaign, clue))
</script>

<!-- Where a clue can come from, in a line. -->
<template>
  <p class="ways row wrap small">
    <span v-for="source in clue.sources" :key="addressOf(source)" class="row gap-1">
      <RefLink :to="source" class="quiet-link" />
      <span v-if="!canGive(store.campaign, source)" class="text-warning">
        ({{ source.table === 'spirits' ? 'destroyed' : 'dead' }})
      </span>
    </span>
    <RouterLink
      v-for="step in steps"
      :key="step.id"
      class="row gap-1 quiet-link"
      :to="routeTo('plots', step.plotId)"
    >
      <Footprints :size="14" class="muted" />{{ withoutMarks(step.name) }}
    </RouterLink>
    <span v-if="clue.sources.length + steps.length === 0 && clue.foundAt === null" class="text-warning">
      Nobody and nowhere can give it yet.
    </span>
  </p>
</template>

<style scoped>
.ways {
  gap: 2px var(--space-3);
}
</style>
