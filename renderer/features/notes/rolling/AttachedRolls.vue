<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Location, Zone } from '@shared/campaign'
import { attachmentsOf, TABLE_USES } from '@shared/world/roll-tables'
import WrittenLink from '../reading/WrittenLink.vue'
import RollPopover from './RollPopover.vue'

const { holders } = defineProps<{
  /** The locations and zones around a spot, innermost first. */
  holders: (Location | Zone)[]
  placeName: string
  side?: 'left'
}>()

const store = useCampaign()
const open = ref({ encounterTable: false, rumourTable: false })
const attachments = computed(() =>
  attachmentsOf(holders, { campaign: store.campaign, names: store.links().names }),
)

useCommands('Dice', () =>
  attachments.value.map(({ use, found }) => ({
    id: `dice.${use}`,
    label: `Roll on the table of ${TABLE_USES[use].toLowerCase()}`,
    icon: Dices,
    enabled: () => Boolean(found),
    run: () => (open.value[use] = true),
  })),
)
</script>

<!-- Buttons for the encounters and rumours of a spot, or why one cannot be rolled. -->
<template>
  <div v-if="attachments.length" class="attached row wrap">
    <div v-for="{ use, holder, link, found, problem } in attachments" :key="use" class="row">
      <RollPopover
        v-if="found"
        v-model:open="open[use]"
        :named="found"
        :occasion="`${TABLE_USES[use]}: ${placeName}`"
        :side="side"
      >
        <AppButton class="roll" :icon="Dices">{{ TABLE_USES[use] }}</AppButton>
        <template #link="{ source }"><WrittenLink :source="source" /></template>
      </RollPopover>
      <AppButton v-else class="roll" :icon="Dices" disabled>{{ TABLE_USES[use] }}</AppButton>
      <p class="small">
        <WrittenLink v-if="found" :source="link" />
        <span v-else class="text-warning">{{ problem }}</span>
        <span v-if="holder.name !== placeName" class="block muted">From {{ withoutMarks(holder.name) }}</span>
      </p>
    </div>
  </div>
</template>

<style scoped>
.attached {
  column-gap: var(--space-5);
  overflow-wrap: anywhere;
}
.attached > * {
  min-width: 230px;
}
.button.roll {
  justify-content: start;
  min-width: 116px;
}
p {
  line-height: 1.25;
}
</style>
