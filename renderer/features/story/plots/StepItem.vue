<script setup lang="ts">
import { ArrowDown, ArrowUp, Check, Ellipsis, Pencil, Play, ShieldCheck, Trash2, X } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { useClock } from '@renderer/features/clock'
import { RefLink } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, TintedText, type MenuItem } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Minutes, Plot, PlotStep } from '@shared/campaign'
import type { ScheduledStep, StuckStep } from '@shared/story/plots'
import { describeFromNow, formatTime } from '@shared/world/calendar'
import { useDecisions } from './decisions'
import { moveStep } from './edits'
import StepEditor from './StepEditor.vue'
import StepStory from './StepStory.vue'

const { step, planned, number, last } = defineProps<{
  plot: Plot
  step: PlotStep
  /** Its place in the schedule, unless it is over. */
  planned: ScheduledStep | StuckStep | undefined
  /** When it begins to wait. */
  from: Minutes
  number: number
  last: boolean
}>()
const open = defineModel<boolean>('open', { required: true })
const emit = defineEmits<{ discard: [] }>()

const store = useCampaign()
const { calendar, now } = useClock()
const decide = useDecisions()
const heading = useTemplateRef('heading')

const state = computed(
  () => step.outcome?.kind ?? (planned?.at === null ? 'stuck' : planned?.due ? 'due' : 'coming'),
)
const when = computed(() => {
  if (step.outcome)
    return `${step.outcome.kind === 'averted' ? 'Averted' : 'Happened'} on ${formatTime(calendar.value, step.outcome.at)}`
  if (!planned) return ''
  if (planned.at === null) return 'Cannot happen'
  if (planned.due) return 'Due now'
  return `${formatTime(calendar.value, planned.at)}, ${describeFromNow(now.value, planned.at)}`
})

/** A step that keeps its date has said why already. */
const why = computed(() =>
  step.outcome || (step.trigger.kind === 'date' && step.trigger.at === planned?.at) ? '' : planned?.reason,
)

/** A row that is moved in the page loses the focus. */
async function move(by: -1 | 1): Promise<void> {
  store.edit('Move a step', (draft) => moveStep(draft, step, by))
  await nextTick()
  heading.value?.focus()
}

function close(): void {
  open.value = false
  heading.value?.focus()
}

const menu = computed((): MenuItem[] => [
  { label: 'Move earlier', icon: ArrowUp, hint: 'Alt+↑', disabled: number === 1, run: () => move(-1) },
  { label: 'Move later', icon: ArrowDown, hint: 'Alt+↓', disabled: last, run: () => move(1) },
  'separator',
  { label: 'Let it happen now', icon: Play, disabled: !!step.outcome, run: () => decide.letHappen(step) },
  { label: 'Avert it', icon: ShieldCheck, disabled: !!step.outcome, run: () => decide.avert(step) },
  'separator',
  { label: 'Delete step', icon: Trash2, danger: true, run: () => emit('discard') },
])
</script>

<template>
  <li class="step" :class="state" :aria-label="step.name">
    <span class="marker centred" aria-hidden="true">
      <Check v-if="state === 'happened'" :size="14" />
      <X v-else-if="state === 'averted'" :size="14" />
      <template v-else>{{ number }}</template>
    </span>
    <div class="stack">
      <div>
        <div class="row">
          <h2 class="grow">
            <button
              ref="heading"
              type="button"
              title="Edit this step"
              :aria-expanded="open"
              @click="open = !open"
              @keydown.alt.up.exact.prevent="move(-1)"
              @keydown.alt.down.exact.prevent="move(1)"
            >
              <span class="name"><TintedText :text="step.name" /></span> <Pencil :size="13" class="muted" />
            </button>
          </h2>
          <RefLink
            v-if="step.locationId"
            class="place small"
            :to="{ table: 'locations', id: step.locationId }"
          />
          <AppMenu :items="menu" align="end">
            <AppButton :icon="Ellipsis" :label="`More for ${step.name}`" />
          </AppMenu>
        </div>
        <p class="small">
          <strong class="when strong">{{ when }}</strong>
          <span v-if="why" class="muted"> · {{ withoutMarks(why) }}</span>
        </p>
      </div>
      <StepEditor v-if="open" :plot="plot" :step="step" :from="from" :first="number === 1" @done="close" />
      <StepStory v-else :step="step" />
    </div>
  </li>
</template>

<style scoped>
.step {
  --tone: var(--accent);
  position: relative;
  display: grid;
  grid-template-columns: var(--control) minmax(0, 1fr);
  gap: var(--space-3);
  padding-bottom: var(--space-5);
}
/* The track is solid through what is over, and dotted through what may yet be. */
.step::before {
  position: absolute;
  top: calc(var(--control) + var(--space-1));
  bottom: var(--space-1);
  left: calc(var(--control) / 2 - 1px);
  border-left: 2px dotted var(--border-strong);
  content: '';
}
.happened,
.averted {
  --tone: var(--text-muted);
}
:is(.happened, .averted)::before {
  border-left-style: solid;
}
.stuck {
  --tone: var(--warning);
}
.due {
  --tone: var(--heading);
}
.marker {
  height: var(--control);
  border: 1.5px solid var(--tone);
  border-radius: 50%;
  color: var(--tone);
  font-weight: 600;
}
.stuck .marker {
  border-style: dashed;
}
:is(.happened, .due) .marker {
  background: var(--tone);
  color: var(--surface);
}
.when {
  color: var(--tone);
}
.averted .name {
  color: var(--text-muted);
  text-decoration: line-through 1px;
}
h2 {
  font-size: 1.25rem;
}
h2 button {
  max-width: 100%;
}
h2 button:hover {
  color: var(--accent);
}
.row > .place {
  max-width: 40%;
}
</style>
