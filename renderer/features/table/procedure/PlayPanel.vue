<script setup lang="ts">
import { SkipForward } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, InspectorPanel, PanelSection } from '@renderer/core/ui'
import { agenda } from '@shared/play'
import HonourButtons from '../bonds/HonourButtons.vue'
import ShowMore from '../ShowMore.vue'
import EncounterCard from '../tonight/EncounterCard.vue'
import { useEncounter } from '../tonight/encounter-store'
import HappeningRow from './HappeningRow.vue'
import LatestResult from './LatestResult.vue'
import { useProcedure } from './procedure-store'
import ProcedureCard from './ProcedureCard.vue'

const store = useCampaign()
const procedure = useProcedure()
const encounter = useEncounter()
const { now, moveTo } = useClock()
const listed = ref(6)
const dueListed = ref(6)

const happenings = computed(() => agenda(store.campaign).filter(({ id }) => id !== procedure.underway?.id))
/** Rolls come first, since they hold up the clock and debts can wait for years. A step is decided above the view. */
const due = computed(() =>
  happenings.value
    .filter((each) => each.at <= now.value && !('step' in each))
    .sort((a, b) => Number('bond' in a) - Number('bond' in b)),
)
const coming = computed(() => happenings.value.filter(({ at }) => at > now.value))
const firstRoll = computed(() => due.value.find((each) => 'timer' in each))

useCommands('Table', [
  ...[false, true].map((quick) => ({
    id: quick ? 'table.roll-due' : 'table.due',
    label: quick ? 'Roll what is due' : 'Resolve what is due',
    shortcuts: [quick ? 'shift+d' : 'd'],
    enabled: () => Boolean(firstRoll.value && !procedure.underway),
    run: () => firstRoll.value && procedure.resolve(firstRoll.value, quick),
  })),
  { id: 'table.encounter', label: 'Suggest a spirit to encounter', shortcuts: ['x'], run: encounter.roll },
])
</script>

<template>
  <InspectorPanel class="play" label="Play" tabindex="0">
    <ProcedureCard
      v-if="procedure.underway && procedure.standing"
      :underway="procedure.underway"
      :standing="procedure.standing"
    />
    <EncounterCard v-if="encounter.offered" :encounter="encounter.offered" />
    <PanelSection v-if="due.length" title="Due now" class="due">
      <ul class="plain-list stack" aria-label="Due now">
        <HappeningRow v-for="each in due.slice(0, dueListed)" :key="each.id" :happening="each">
          <HonourButtons v-if="'bond' in each" :bond="each.bond">Honoured</HonourButtons>
          <AppButton
            v-else
            variant="primary"
            :title="each === firstRoll ? 'D' : undefined"
            @click="procedure.resolve(each, $event.shiftKey)"
            >Resolve</AppButton
          >
        </HappeningRow>
      </ul>
      <ShowMore v-model="dueListed" :total="due.length" />
    </PanelSection>
    <LatestResult v-if="!procedure.underway" />
    <PanelSection v-if="coming.length" title="Coming up">
      <ul class="plain-list stack" aria-label="Coming up">
        <HappeningRow v-for="each in coming.slice(0, listed)" :key="each.id" :happening="each">
          <AppButton :icon="SkipForward" :label="`Wait until: ${each.label}`" @click="moveTo(each.at)" />
        </HappeningRow>
      </ul>
      <ShowMore v-model="listed" :total="coming.length" />
    </PanelSection>
  </InspectorPanel>
</template>

<style scoped>
.play {
  --inspector: clamp(var(--inspector-least) + 50px, 28vw, 440px);
}
.due {
  background: color-mix(in srgb, var(--warning) 8%, var(--surface));
  box-shadow: inset 3px 0 var(--warning);
}
</style>
