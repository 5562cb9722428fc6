<script setup lang="ts">
import { Scale, SquarePen } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { useDice } from '@renderer/features/dice'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, ProgressBar, SelectField, ChanceBar } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { withoutMarks } from '@shared/base/secrets'
import type { Being, Id } from '@shared/campaign'
import { presentIn, contextFor } from '@shared/play'
import { findBeing, isSpirit, type Blank } from '@shared/rules'
import { formatNumber, percent } from '@shared/base/text'
import { useScene } from '../scene/scene-store'
import SheetDialog from '../scene/SheetDialog.vue'
import FightSide from './FightSide.vue'
import { useSimulation } from './useSimulation'

const COUNTS = [2000, 10_000, 100_000].map((value) => ({ value, label: formatNumber(value) }))
const SIDES = ['One side', 'The other side']

const store = useCampaign()
const inUse = useSystems()
const scene = useScene()
const { random } = useDice()
const { outcome, run, cancel } = useSimulation()

const systems = computed(() =>
  inUse.value.filter(({ play }) => play?.simulate).map(({ id, name }) => ({ value: id, label: name })),
)
const systemId = ref(
  (systems.value.find(({ value }) => value === scene.shownId) ?? systems.value[0])?.value ?? '',
)
const fights = ref(10_000)
/** The GM's changes to the usual sides, which are the mortals present against the spirits present. */
const moved = ref(new Map<Id, number | null>())

const roster = computed(() => {
  const { campaign } = store
  const present = new Set(presentIn(campaign))
  const usualSide = (being: Being): number | null => (present.has(being) ? Number(isSpirit(being)) : null)
  return [...campaign.mortals.values(), ...campaign.spirits.values()]
    .filter((being) =>
      isSpirit(being) ? Object.keys(being.sheets).length > 0 : systemId.value in being.sheets,
    )
    .map((being) => ({
      being,
      side: moved.value.has(being.id) ? moved.value.get(being.id) : usualSide(being),
    }))
})
const on = (wanted: number | null): Being[] =>
  roster.value.flatMap(({ being, side }) => (side === wanted ? being : []))

function blanksOf(being: Being): Blank[] {
  const system = inUse.value.find(({ id }) => id === systemId.value)
  return system?.play?.blanks?.(contextFor(store.campaign, system), being) ?? []
}
const lacking = computed(() => [...on(0), ...on(1)].filter((being) => blanksOf(being).length > 0))
const fillingId = ref('')
const filling = computed(() => findBeing(store.campaign, fillingId.value))

// A verdict holds only for the fight that was simulated.
watch(roster, cancel)

function simulate(): void {
  const idsOn = (side: number): Id[] => on(side).map(({ id }) => id)
  const seed = String(random.int(0, 2 ** 30))
  run(store.campaign, {
    systemId: systemId.value,
    sides: [idsOn(0), idsOn(1)],
    fights: fights.value,
    seed,
  }).catch(showError)
}
</script>

<template>
  <div v-if="systems.length" class="fight stack gap-4">
    <div>
      <h2>Is this fight fair?</h2>
      <p class="muted">
        Fight it thousands of times, with everyone as they are now. Mortals need a sheet in the rules chosen.
      </p>
    </div>
    <div class="two-columns gap-3">
      <FightSide
        v-for="(title, side) in SIDES"
        :key="side"
        :title="title"
        :fighters="on(side)"
        :others="on(null)"
        @add="moved.set($event.id, side)"
        @swap="moved.set($event.id, 1 - side)"
        @remove="moved.set($event.id, null)"
      />
    </div>
    <div class="row wrap align-end">
      <SelectField v-model="systemId" label="Rules" :options="systems" />
      <SelectField v-model="fights" label="Fights" :options="COUNTS" />
      <AppButton variant="primary" :icon="Scale" @click="simulate">Simulate</AppButton>
    </div>
    <ProgressBar
      v-if="outcome.progress !== undefined"
      label="Fighting"
      :value="outcome.progress"
      :on-cancel="cancel"
    />
    <p v-if="outcome.problem" class="notice danger" role="alert">{{ outcome.problem }}</p>
    <div v-if="outcome.problem && lacking.length" class="row wrap">
      <AppButton v-for="{ id, name } in lacking" :key="id" :icon="SquarePen" @click="fillingId = id"
        >Open {{ withoutMarks(name) }}’s sheet</AppButton
      >
    </div>
    <SheetDialog
      v-if="filling"
      :being="filling"
      :system-id="systemId"
      :wanted-key="blanksOf(filling)[0]?.key"
      editing
      @close="fillingId = ''"
    />
    <div role="status">
      <section v-if="outcome.verdict" class="stack" aria-label="Verdict">
        <h3 class="eyebrow">How {{ formatNumber(outcome.verdict.fights) }} fights ended</h3>
        <ul class="plain-list">
          <ChanceBar
            v-for="{ ending, chance, margin } in outcome.verdict.endings"
            :key="ending"
            :chance="chance"
          >
            <span class="grow">{{ ending }}</span>
            <strong>{{ percent(chance) }}</strong>
            <span class="margin muted">± {{ percent(margin) }}</span>
          </ChanceBar>
        </ul>
        <p class="muted small">The true chance is within the margin about 19 times in 20.</p>
        <h3 class="eyebrow">Tactics assumed</h3>
        <p>{{ outcome.verdict.tactics }}</p>
      </section>
    </div>
  </div>
  <EmptyState
    v-else
    :icon="Scale"
    title="No spirit combat in these rules"
    text="Turn on a rule system that has spirit combat, and its fights can be simulated here."
  >
    <AppButton variant="primary" @click="runCommand('go.rules')">Open Rules</AppButton>
  </EmptyState>
</template>

<style scoped>
.fight {
  max-width: 820px;
  padding: var(--space-4) var(--space-4) var(--space-6);
}
.margin {
  min-width: 68px;
}
</style>
