<script setup lang="ts">
import { computed } from 'vue'
import { RevealField } from '@renderer/features/players'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import AppButton from '@renderer/core/ui/AppButton.vue'
import CheckField from '@renderer/core/ui/fields/CheckField.vue'
import RecordPicker from '@renderer/core/ui/fields/RecordPicker.vue'
import SelectField from '@renderer/core/ui/fields/SelectField.vue'
import TextField from '@renderer/core/ui/fields/TextField.vue'
import { ATTITUDES, fieldsWhere, labelOf, type Being, type Mortal, type Spirit } from '@shared/campaign'
import { setEnded, tableOf } from '@shared/play'
import { isSpirit, nameOf } from '@shared/rules'
import { storedKind } from '@shared/systems'
import { ROLES } from '../beings'
import { distinct } from '../list/listing'

type Fields = Spirit & Mortal

const FLAGS = fieldsWhere(({ key, type, detail }) => type === 'flag' && !detail && key !== 'revealed')
const MIXED = 'Mixed'
const FACES = [
  { value: 'both', label: 'Both faces' },
  { value: 'material', label: 'The material face only' },
  { value: 'spirit', label: 'The spirit face only' },
] as const

const { beings } = defineProps<{ beings: Being[] }>()
const emit = defineEmits<{ update: [patch: Partial<Fields>] }>()

const store = useCampaign()
const systems = useSystems()

const spirits = computed(() => beings.every(isSpirit))
const kinds = computed(() =>
  distinct(systems.value.flatMap(({ spirit }) => spirit.kinds.entries(store.rules).map(({ name }) => name))),
)

const only = computed(() => {
  const [being, ...others] = beings
  return being && others.length === 0 ? { table: tableOf(being), id: being.id } : undefined
})

const table = computed(() => (spirits.value ? 'spirits' : 'mortals'))
const ticks = computed(() => FLAGS[table.value] as { key: keyof Fields; label: string }[])

/** A death is more than a field: it ends bonds, and goes in the log. */
function tick(key: keyof Fields, ticked: boolean): void {
  if (key !== 'ended') return emit('update', { [key]: ticked })
  store.edit(`${ticked ? 'Tick' : 'Untick'} ${labelOf(table.value, key)}`, (draft) =>
    setEnded(draft, beings, ticked),
  )
}

/** The value that they all have; undefined where they differ. */
function common<Key extends keyof Fields>(key: Key): Fields[Key] | undefined {
  const [first, ...others] = beings as Fields[]
  return others.every((being) => being[key] === first?.[key]) ? first?.[key] : undefined
}

const orMixed = <T,>(
  key: keyof Fields,
  options: readonly T[],
): (T | { value: null; label: string; disabled: true })[] =>
  common(key) === undefined ? [{ value: null, label: MIXED, disabled: true }, ...options] : [...options]

const placeholder = (key: keyof Fields): string => (common(key) === undefined ? MIXED : '')

const setWord = (key: 'kind' | 'attitude', text: string): void =>
  emit('update', { [key]: key === 'kind' ? storedKind(text, store.rules) : text })

/**
 * One being follows each key. Many wait for the whole word, since each key would rewrite them all. Enter
 * leaves the field, so that Undo takes back the edit and not just the typing.
 */
const typingInto = (key: 'kind' | 'attitude'): object =>
  beings.length === 1
    ? { 'update:modelValue': (text: string) => setWord(key, text) }
    : {
        change: ({ target }: Event) => setWord(key, (target as HTMLInputElement).value),
        keydown: ({ key, isComposing, target }: KeyboardEvent) =>
          key === 'Enter' && !isComposing && (target as HTMLElement).blur(),
      }

const parentOf = (id: string): string =>
  store.campaign.locations.get(store.campaign.locations.get(id)?.parentId)?.name ?? ''
</script>

<!-- What can be set on one being or on many at once. The slot goes above the ticks. -->
<template>
  <div class="pairs">
    <template v-if="spirits">
      <TextField
        label="Kind"
        :suggestions="kinds"
        :placeholder="placeholder('kind') || 'Choose or type'"
        :model-value="nameOf(common('kind') ?? '', store.rules)"
        v-on="typingInto('kind')"
      />
      <TextField
        label="Attitude"
        :suggestions="ATTITUDES"
        :placeholder="placeholder('attitude') || 'Choose or type'"
        :model-value="common('attitude') ?? ''"
        v-on="typingInto('attitude')"
      />
    </template>
    <SelectField
      v-else
      label="Role"
      :options="orMixed('role', ROLES)"
      :model-value="common('role') ?? null"
      @update:model-value="$event && emit('update', { role: $event })"
    />
    <RecordPicker
      :label="spirits ? 'Haunt' : 'Location'"
      :records="store.campaign.locations"
      :detail="parentOf"
      :placeholder="placeholder('locationId') || 'Nowhere yet'"
      :model-value="common('locationId') ?? null"
      @update:model-value="emit('update', { locationId: $event })"
    />
    <SelectField
      v-if="spirits"
      label="Belongs to"
      :options="orMixed('face', FACES)"
      :model-value="common('face') ?? null"
      @update:model-value="$event && emit('update', { face: $event })"
    />
    <AppButton v-if="common('locationId') === undefined" @click="emit('update', { locationId: null })"
      >Clear their {{ spirits ? 'haunts' : 'locations' }}</AppButton
    >
  </div>
  <slot />
  <div class="ticks row wrap">
    <RevealField
      :label="common('revealed') === undefined ? 'Revealed to players (some)' : undefined"
      :record="only"
      :model-value="!!common('revealed')"
      @update:model-value="emit('update', { revealed: $event })"
    />
    <CheckField
      v-for="{ key, label } in ticks"
      :key="key"
      :label="common(key) === undefined ? `${label} (some)` : label"
      :model-value="!!common(key)"
      @update:model-value="tick(key, $event)"
    />
  </div>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-2);
}
.ticks {
  gap: 0 var(--space-4);
}
</style>
