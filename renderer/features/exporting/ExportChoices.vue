<script setup lang="ts">
import { computed } from 'vue'
import { TimeField } from '@renderer/features/clock'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import RecordPicker from '@renderer/core/ui/fields/RecordPicker.vue'
import SegmentedControl from '@renderer/core/ui/fields/SegmentedControl.vue'
import SelectField from '@renderer/core/ui/fields/SelectField.vue'
import { lineage } from '@shared/campaign'
import { STATBLOCK_FORMATS } from '@shared/exchange/export'
import { SYSTEMS } from '@shared/systems'
import { counted } from '@shared/base/text'
import { PICTURE_FORMAT, type Choices } from './job'

const SUBJECTS = [
  { value: 'statblocks', label: 'Statblocks' },
  { value: 'packet', label: 'Prep packet' },
  { value: 'vault', label: 'Obsidian vault' },
  { value: 'geojson', label: 'Map as GeoJSON' },
] as const
const LAYOUTS = [
  { value: 'bestiary', label: 'Bestiary' },
  { value: 'cards', label: 'Cards' },
] as const
const PAPERS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
] as const
const FORMATS = [...STATBLOCK_FORMATS, PICTURE_FORMAT].map(({ id, label }) => ({ value: id, label }))

/** By subject or format. */
const HINTS: Record<string, string> = {
  packet: 'A PDF of one location: its map, its Veil and the week ahead, its notes and its spirits.',
  vault: 'A linked Markdown page for every record, in a zip. Unpack it, and open the folder in Obsidian.',
  geojson: 'The map’s pins and zones, for mapping tools or another campaign.',
  html: 'One file that opens in any browser, offline.',
  png: 'Copy one statblock into a chat, or save several in a zip.',
  obsidian: 'A note for the Fantasy Statblocks plugin.',
  homebrewery: 'Paste it into a V3 brew. The page breaks are in it.',
  foundry: 'For Import Data on an actor: Old-School Essentials, RuneQuest or Mythras. Several make a zip.',
  'foundry-journal': 'For Import Data on a journal entry, in any system. Each spirit has a page.',
}

const { chosen } = defineProps<{ chosen: number }>()
const choices = defineModel<Choices>({ required: true })

const store = useCampaign()
const inUse = useSystems()

const isStatblocks = computed(() => choices.value.subject === 'statblocks')
const isPacket = computed(() => choices.value.subject === 'packet')
const isPdf = computed(() => isStatblocks.value && choices.value.formatId === 'pdf')

const scopes = computed(() => [
  ...(chosen > 0 ? [{ value: 'chosen' as const, label: `${counted(chosen, 'spirit')} chosen` }] : []),
  { value: 'location' as const, label: 'Those of a location' },
  { value: 'all' as const, label: 'Every spirit' },
])
// A statblock may be wanted for another table's rules, so every system is offered, the campaign's own first.
const systems = computed(() => [
  { value: null, label: 'Each spirit’s own' },
  ...[...new Set([...inUse.value, ...SYSTEMS])].map(({ id, name }) => ({ value: id, label: name })),
])
const maps = computed(() =>
  [...store.campaign.maps.values()].map(({ id, name }) => ({ value: id, label: name })),
)
</script>

<template>
  <div class="stack">
    <SelectField v-model="choices.subject" label="What" :options="SUBJECTS" :hint="HINTS[choices.subject]" />
    <SelectField v-if="isStatblocks" v-model="choices.scope" label="Spirits" :options="scopes" />
    <RecordPicker
      v-if="isPacket || (isStatblocks && choices.scope === 'location')"
      v-model="choices.locationId"
      label="Location"
      placeholder="Choose a location"
      required
      :records="store.campaign.locations"
      :detail="(id) => lineage(store.campaign, id)[1]?.name ?? ''"
    />
    <TimeField v-if="isPacket" v-model="choices.time" label="For" />
    <SelectField v-if="choices.subject === 'geojson'" v-model="choices.mapId" label="Map" :options="maps" />
    <SelectField v-else v-model="choices.systemId" label="System" :options="systems" />
    <SelectField
      v-if="isStatblocks"
      v-model="choices.formatId"
      label="Format"
      :options="FORMATS"
      :hint="HINTS[choices.formatId]"
    />
    <SegmentedControl v-if="isPdf" v-model="choices.layout" label="Layout" :options="LAYOUTS" />
    <SegmentedControl v-if="isPdf || isPacket" v-model="choices.paper" label="Paper" :options="PAPERS" />
  </div>
</template>

<style scoped>
.stack {
  gap: var(--space-3);
}
</style>
