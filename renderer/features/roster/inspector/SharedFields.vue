<script setup lang="ts">
import { computed } from 'vue'
import { RevealField } from '@renderer/features/players'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, CheckField, RecordPicker, SelectField, TextField } from '@renderer/core/ui'
import { ATTITUDES, fieldOf, shownFields, type Being, type BeingFields } from '@shared/campaign'
import { setEnded, tableOf } from '@shared/play'
import { isSpirit, nameOf } from '@shared/rules'
import { storedKind } from '@shared/systems'
import { distinct } from '../list/listing'

const FLAGS = shownFields(({ key, type, detail }) => type === 'flag' && !detail && key !== 'revealed')
const MIXED = 'Mixed'

const { beings } = defineProps<{ beings: Being[] }>()
const emit = defineEmits<{ update: [patch: Partial<BeingFields>] }>()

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
const ticks = computed(() => FLAGS[table.value] as { key: keyof BeingFields; label: string }[])

/** A death is more than a field: it ends bonds, and goes in the log. */
function tick(key: keyof BeingFields, ticked: boolean): void {
  if (key !== 'ended') return set(key, ticked)
  store.edit(`${ticked ? 'Tick' : 'Untick'} ${fieldOf(table.value, key).label}`, (draft) =>
    setEnded(draft, beings, ticked),
  )
}

/** The value that they all have; undefined where they differ. */
function common<Key extends keyof BeingFields>(key: Key): BeingFields[Key] | undefined {
  const [first, ...others] = beings as Partial<BeingFields>[]
  return others.every((being) => being[key] === first?.[key]) ? first?.[key] : undefined
}

/** The properties of a choice's select. */
function choice(key: 'role' | 'face'): {
  label: string
  options: { value: string | null; label: string }[]
  modelValue: string | null
} {
  const [{ label, options }, value] = [fieldOf(table.value, key), common(key)]
  const mixed = value === undefined ? [{ value: null, label: MIXED, disabled: true }] : []
  return { label, options: [...mixed, ...options], modelValue: value ?? null }
}

const set = (key: keyof BeingFields, value: unknown): void => emit('update', { [key]: value })

const placeholder = (key: keyof BeingFields): string => (common(key) === undefined ? MIXED : '')

const setWord = (key: 'kind' | 'attitude', text: string): void =>
  set(key, key === 'kind' ? storedKind(text, store.rules) : text)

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
  <div class="two-columns">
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
    <SelectField v-else v-bind="choice('role')" @update:model-value="set('role', $event)" />
    <RecordPicker
      label="Found at"
      :records="store.campaign.locations"
      :detail="parentOf"
      :placeholder="placeholder('locationId') || 'Nowhere yet'"
      :model-value="common('locationId') ?? null"
      @update:model-value="emit('update', { locationId: $event })"
    />
    <SelectField v-if="spirits" v-bind="choice('face')" @update:model-value="set('face', $event)" />
    <AppButton v-if="common('locationId') === undefined" @click="emit('update', { locationId: null })"
      >Clear their places</AppButton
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
.ticks {
  gap: 0 var(--space-4);
}
</style>
