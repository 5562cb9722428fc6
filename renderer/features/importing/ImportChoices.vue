<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { NumberField, SelectField } from '@renderer/core/ui'
import type { ReadAs } from '@shared/exchange/import'
import { AMBIGUOUS_SYSTEMS } from '@shared/systems'
import { byName } from '@shared/base/text'
import { offersCopies } from './copies'
import type { ImportSettings, PreviewedImport } from './import.worker'
import VaultChoices from './VaultChoices.vue'

const READINGS: { value: ReadAs; label: string }[] = [
  { value: 'spirits', label: 'A table of spirits' },
  { value: 'mortals', label: 'A table of mortals' },
  { value: 'locations', label: 'A table of locations' },
  { value: 'note', label: 'A page' },
  { value: 'statblocks', label: 'Statblock text' },
]
const BEINGS = [
  { value: 'spirits', label: 'Spirits' },
  { value: 'mortals', label: 'Mortals' },
] as const
const MODES = [
  { value: 'update', label: 'Update them' },
  { value: 'copy', label: 'Add copies' },
] as const
const VERSIONS = [
  { value: 'kept', label: 'Keep both' },
  { value: 'replaced', label: 'Replace mine' },
] as const
const KEEPS = [
  { value: 'distances', label: 'Takes the file’s date' },
  { value: 'dates', label: 'Keeps its date' },
] as const
const ENCODINGS = [
  { value: 'windows-1252', label: 'Western' },
  { value: 'windows-1250', label: 'Central European' },
  { value: 'windows-1251', label: 'Cyrillic' },
  { value: 'windows-1253', label: 'Greek' },
  { value: 'windows-1254', label: 'Turkish' },
  { value: 'macintosh', label: 'Western (old Mac)' },
  { value: 'shift_jis', label: 'Japanese' },
  { value: 'gb18030', label: 'Chinese (simplified)' },
  { value: 'big5', label: 'Chinese (traditional)' },
  { value: 'euc-kr', label: 'Korean' },
]

const { preview, choices } = defineProps<{ preview: PreviewedImport; choices: ImportSettings }>()
const emit = defineEmits<{ choose: [change: Partial<ImportSettings>] }>()

const store = useCampaign()

const readings = computed(() => READINGS.filter(({ value }) => preview.readAs?.includes(value)))
const reading = computed((): ReadAs => {
  if (choices.statblocks || preview.unit === 'line') return 'statblocks'
  return preview.layout?.kind ?? 'note'
})
const sheets = computed(() => preview.layout?.sheets.map((name) => ({ value: name, label: name })) ?? [])
const systems = AMBIGUOUS_SYSTEMS.map(({ id, name }) => ({ value: id, label: name }))
const maps = computed(() => [
  { value: null, label: 'The file’s own' },
  ...[...store.campaign.maps.values()].sort(byName).map(({ id, name }) => ({ value: id, label: name })),
])

/** Corrections belong to one reading of one header, so they go when that changes. */
const chooseReading = (change: Partial<ImportSettings>): void =>
  emit('choose', { columns: undefined, identities: undefined, ...change })

const readAs = (value: ReadAs): void =>
  chooseReading({
    statblocks: value === 'statblocks',
    asNotes: undefined,
    as: value === 'statblocks' || value === 'note' ? undefined : value,
  })
</script>

<template>
  <div class="choices row wrap align-end rigid">
    <SelectField
      v-if="readings.length > 0"
      label="Read as"
      :model-value="reading"
      :options="readings"
      @update:model-value="readAs"
    />
    <p v-else class="chip">{{ preview.format }}</p>
    <SelectField
      v-if="reading === 'statblocks'"
      label="They are"
      :model-value="preview.records.some(({ table }) => table === 'mortals') ? 'mortals' : 'spirits'"
      :options="BEINGS"
      @update:model-value="chooseReading({ statblocks: true, as: $event })"
    />
    <SelectField
      v-if="sheets.length > 1"
      label="Sheet"
      :model-value="preview.layout?.sheet ?? ''"
      :options="sheets"
      @update:model-value="chooseReading({ sheet: $event, headerRow: undefined })"
    />
    <div v-if="preview.layout && preview.unit === 'row'" class="narrow">
      <NumberField
        label="Header row (0 for none)"
        :min="0"
        :model-value="choices.headerRow ?? preview.layout.headerRow"
        @update:model-value="chooseReading({ headerRow: $event ?? undefined })"
      />
    </div>
    <SelectField
      v-if="preview.guessedSystem"
      label="POW with no system means"
      :model-value="choices.system ?? systems[0]?.value ?? ''"
      :options="systems"
      @update:model-value="emit('choose', { system: $event })"
    />
    <SelectField
      v-if="preview.encoding && ENCODINGS.some(({ value }) => value === preview.encoding)"
      label="Encoding"
      :model-value="choices.encoding ?? preview.encoding"
      :options="ENCODINGS"
      @update:model-value="chooseReading({ encoding: $event })"
    />
    <SelectField
      v-if="preview.placeable && maps.length > 1"
      label="Map"
      :model-value="choices.ontoMapId ?? null"
      :options="maps"
      @update:model-value="emit('choose', { ontoMapId: $event ?? undefined })"
    />
    <SelectField
      v-if="preview.otherVersion"
      label="Another version of a rule system"
      :model-value="preview.otherVersion"
      :options="VERSIONS"
      @update:model-value="emit('choose', { replaceSystems: $event === 'replaced' })"
    />
    <template v-if="preview.calendar?.keep">
      <SelectField
        label="The clock"
        :model-value="preview.calendar.keep"
        :options="KEEPS"
        @update:model-value="emit('choose', { keep: $event })"
      />
      <p class="muted small">
        {{
          preview.calendar.keep === 'dates'
            ? 'Your records keep the dates written on them.'
            : 'Your records keep their distance from it: what was three days ago still is.'
        }}
      </p>
    </template>
    <VaultChoices
      v-if="preview.sync && choices.mode !== 'copy'"
      :preview="preview"
      :choices="choices"
      @choose="emit('choose', $event)"
    />
    <SelectField
      v-if="offersCopies(preview) || choices.mode === 'copy'"
      label="Records already in the campaign"
      :model-value="choices.mode"
      :options="MODES"
      @update:model-value="emit('choose', { mode: $event })"
    />
  </div>
</template>

<style scoped>
.choices {
  gap: var(--space-2) var(--space-3);
}
.choices > * {
  max-width: 240px;
}
.narrow {
  width: 140px;
}
</style>
