<script setup lang="ts">
import { uniqBy } from 'es-toolkit'
import { computed, watch } from 'vue'
import { TimeField } from '@renderer/features/clock'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import RecordPicker from '@renderer/core/ui/fields/RecordPicker.vue'
import SegmentedControl from '@renderer/core/ui/fields/SegmentedControl.vue'
import SelectField from '@renderer/core/ui/fields/SelectField.vue'
import { placesOutward } from '@shared/campaign'
import { exportersIn, subjectOf, type ExportOption, type ExportSubject } from '@shared/exchange/export'
import { inPlayOrder } from '@shared/story/sessions'
import { systemsOf } from '@shared/systems'
import { counted } from '@shared/base/text'
import { asksFor, exporterOf, nounIn, type ExportSettings } from './job'

const optionOf = ({ id, label }: ExportSubject): { value: string; label: string } => ({ value: id, label })

const SUBJECTS = uniqBy(exportersIn('window').map(subjectOf), ({ id }) => id).map(optionOf)
const TABLES = [
  { value: 'spirits', label: 'Spirits' },
  { value: 'mortals', label: 'Mortals' },
  { value: 'both', label: 'Both' },
] as const
const LAYOUTS = [
  { value: 'bestiary', label: 'Bestiary' },
  { value: 'cards', label: 'Cards' },
] as const
const PAPERS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
] as const

const { chosen } = defineProps<{ chosen: number }>()
const choices = defineModel<ExportSettings>({ required: true })

const store = useCampaign()
const inUse = useSystems()

const exporter = computed(() => exporterOf(choices.value))
const formats = computed(() => exportersIn('window', choices.value.subject).map(optionOf))
const asks = (option: ExportOption): boolean => asksFor(choices.value, option)

const tables = computed(() => TABLES.filter(({ value }) => value !== 'both' || exporter.value.mixed))
const noun = computed(() => nounIn(choices.value))
const scopes = computed(() => [
  ...(chosen > 0 ? [{ value: 'chosen' as const, label: `${counted(chosen, noun.value)} chosen` }] : []),
  { value: 'location' as const, label: 'Those of a location' },
  { value: 'all' as const, label: choices.value.table === 'both' ? 'All of them' : `Every ${noun.value}` },
])
// A statblock may be wanted for another table's rules, so every system is offered, the campaign's own first.
const systems = computed(() => [
  { value: null, label: asks('spirits') ? `Each ${noun.value}’s own` : 'Each one’s own' },
  ...[...new Set([...inUse.value, ...systemsOf(store.rules)])].map(({ id, name }) => ({
    value: id,
    label: name,
  })),
])
const maps = computed(() =>
  [...store.campaign.maps.values()].map(({ id, name }) => ({ value: id, label: name })),
)
const sessions = computed(() =>
  inPlayOrder(store.campaign.sessions).map(({ id, name }) => ({ value: id, label: name })),
)

function chooseTable(table: ExportSettings['table']): void {
  choices.value.table = table
  if (choices.value.scope === 'chosen') choices.value.scope = 'all'
}

watch(exporter, ({ mixed }) => choices.value.table === 'both' && !mixed && chooseTable('spirits'))
</script>

<template>
  <div class="stack gap-3">
    <SelectField
      v-model="choices.subject"
      label="What"
      :options="SUBJECTS"
      :hint="subjectOf(exporter).hint"
    />
    <template v-if="asks('spirits')">
      <SegmentedControl
        :model-value="choices.table"
        label="Whose"
        :options="tables"
        @update:model-value="chooseTable"
      />
      <SelectField v-model="choices.scope" label="Which" :options="scopes" />
    </template>
    <RecordPicker
      v-if="asks('location')"
      v-model="choices.locationId"
      label="Location"
      placeholder="Choose a location"
      required
      :records="store.campaign.locations"
      :detail="(id) => placesOutward(store.campaign, id)[1]?.name ?? ''"
    />
    <TimeField v-if="asks('time')" v-model="choices.time" label="For" />
    <SelectField v-if="asks('map')" v-model="choices.mapId" label="Map" :options="maps" />
    <SelectField
      v-if="asks('session') && sessions.length"
      v-model="choices.sessionId"
      label="Session"
      :options="sessions"
    />
    <SelectField v-if="asks('system')" v-model="choices.systemId" label="System" :options="systems" />
    <SelectField
      v-if="formats.length > 1"
      :model-value="exporter.id"
      label="Format"
      :options="formats"
      :hint="exporter.hint"
      @update:model-value="choices.formatId = $event"
    />
    <SegmentedControl v-if="asks('layout')" v-model="choices.layout" label="Layout" :options="LAYOUTS" />
    <SegmentedControl v-if="asks('paper')" v-model="choices.paper" label="Paper" :options="PAPERS" />
  </div>
</template>
