<script setup lang="ts">
import { ArrowLeft, ArrowLeftRight, ArrowRight, Pencil } from '@lucide/vue'
import { computed } from 'vue'
import { ConditionEditor } from '@renderer/features/clock'
import { RecordInput } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppPopover, RecordPicker, SelectField, TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { addCrossing, waysFrom, type Way } from '@shared/world/maps'
import { describeCondition } from '@shared/world/calendar'
import type { Crossing, Id, Location } from '@shared/campaign'
import { useAtlas } from '../state/atlas'
import { outerName } from './outer-name'

const { location } = defineProps<{ location: Location }>()

const DIRECTIONS = {
  both: { label: 'Both ways', icon: ArrowLeftRight },
  out: { label: 'Only from here', icon: ArrowRight },
  in: { label: 'Only to here', icon: ArrowLeft },
}
type Direction = keyof typeof DIRECTIONS
const directions = (Object.keys(DIRECTIONS) as Direction[]).map((value) => ({
  value,
  label: DIRECTIONS[value].label,
}))

const store = useCampaign()
const atlas = useAtlas()
const ways = computed(() => waysFrom(atlas.future, location.id, atlas.time))
const ownId = computed(() => location.id)
const others = computed(() => [...atlas.layout.values()].filter(({ id }) => id !== ownId.value))

const directionOf = ({ oneWay, fromId }: Crossing): Direction =>
  !oneWay ? 'both' : fromId === location.id ? 'out' : 'in'

/** A crossing as it stands, whatever a plot will do to it. */
const stored = ({ crossing }: Way): Crossing => store.campaign.crossings.get(crossing.id) ?? crossing

function describe(way: Way): string {
  const { crossing, barred } = way
  const { name, condition } = crossing
  const proviso = stored(way).closed !== crossing.closed && 'if nobody intervenes'
  if (crossing.closed) return [name, 'Closed until you or a plot opens it'].filter(Boolean).join(' · ')
  const only = barred === 'closed' ? 'opens only' : 'only'
  const when = condition && `${only} ${describeCondition(store.campaign.settings.calendar, condition)}`
  const state = { 'one way': 'Leads only here', closed: 'Closed', open: 'Open' }[barred ?? 'open']
  return [name, [state, when, proviso].filter(Boolean).join(', ')].filter(Boolean).join(' · ')
}

function add(toId: Id | null): void {
  if (toId) store.edit('Add a crossing', (draft) => addCrossing(draft, location.id, toId))
}

function set({ crossing }: Way, patch: Partial<Crossing>): void {
  store.edit('Edit a crossing', (draft) => draft.update('crossings', crossing.id, patch))
}

function turn(way: Way, direction: Direction): void {
  const [fromId, toId] = direction === 'in' ? [way.other.id, location.id] : [location.id, way.other.id]
  set(way, { fromId, toId, oneWay: direction !== 'both' })
}
</script>

<template>
  <ul v-if="ways.length" class="plain-list stack" aria-label="Crossings">
    <li v-for="way in ways" :key="way.crossing.id" class="way card row">
      <component :is="DIRECTIONS[directionOf(way.crossing)].icon" class="muted" :size="15" />
      <div class="grow">
        <button class="name block truncate" @click="atlas.visit({ location: way.other.id })">
          {{ withoutMarks(way.other.name) }}
        </button>
        <p class="muted small"><TintedText :text="describe(way)" /></p>
      </div>
      <AppButton :disabled="way.barred !== null" @click="atlas.visit({ location: way.other.id })"
        >Follow</AppButton
      >
      <AppPopover label="Crossing" align="end">
        <template #trigger>
          <AppButton :icon="Pencil" :label="`Edit the crossing to ${way.other.name}`" />
        </template>
        <div class="editor stack">
          <RecordInput table="crossings" :record="way.crossing" name="name" action="Edit a crossing" />
          <SelectField
            label="Leads"
            :options="directions"
            :model-value="directionOf(way.crossing)"
            @update:model-value="turn(way, $event)"
          />
          <RecordInput table="crossings" :record="stored(way)" name="closed" action="Edit a crossing" />
          <ConditionEditor
            label="Open"
            :time="atlas.time"
            :model-value="way.crossing.condition"
            @update:model-value="set(way, { condition: $event })"
          />
          <RecordInput table="crossings" :record="way.crossing" name="revealed" action="Edit a crossing" />
          <AppButton variant="danger" @click="store.discard('crossings', [way.crossing.id])"
            >Delete crossing</AppButton
          >
        </div>
      </AppPopover>
    </li>
  </ul>
  <RecordPicker
    label="Add a crossing to"
    placeholder="A place, in a realm or not"
    :records="others"
    :detail="(id) => outerName(store.campaign, id)"
    :model-value="null"
    @update:model-value="add"
  />
</template>

<style scoped>
.way {
  padding: 6px var(--space-1) 6px var(--space-2);
}
.name {
  max-width: 100%;
  color: var(--accent);
}
.editor {
  width: 260px;
}
</style>
