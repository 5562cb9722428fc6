<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, ref, useId } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, NumberField, TextField } from '@renderer/core/ui'
import {
  entryChoices,
  freePick,
  pickedEntry,
  pickName,
  typedPick,
  type CataloguePick,
  type Entry,
  type Field,
} from '@shared/rules'
import { findCatalogue } from '@shared/systems'
import { fold } from '@shared/base/text'

const { field, modelValue } = defineProps<{
  field: Extract<Field, { type: 'picks' }>
  modelValue: CataloguePick[]
}>()
const emit = defineEmits<{ 'update:modelValue': [picks: CataloguePick[]] }>()

const store = useCampaign()
const typed = ref('')
const listId = useId()

const catalogue = computed(() => findCatalogue(store.rules, field.catalogue))
const names = computed(() =>
  catalogue.value ? entryChoices(catalogue.value, store.rules).map(({ label }) => label) : [],
)

const entryOf = (pick: CataloguePick): Entry | undefined =>
  catalogue.value && pickedEntry(catalogue.value, pick, store.rules)

const nameOf = (pick: CataloguePick): string => entryOf(pick)?.name ?? pickName(pick, store.rules)

function add(): void {
  const name = typed.value.trim()
  if (!name) return
  const pick = (catalogue.value && typedPick(catalogue.value, name, store.rules)) ?? freePick(name)
  emit('update:modelValue', [...modelValue, pick])
  typed.value = ''
}

/** Enter finishes the start of a name, if only one starts so. The button adds the text as it is. */
function addCompleted(): void {
  const start = fold(typed.value.trim())
  const [only, other] = names.value.filter((name) => fold(name).startsWith(start))
  if (start && only && !other && !catalogue.value?.named(store.rules, typed.value.trim())) typed.value = only
  add()
}

/** Choosing a suggestion, unlike typing, comes with no `inputType` or with that of a replacement. */
function addIfChosen(event: Event): void {
  if (!(event instanceof InputEvent) || event.inputType === 'insertReplacementText') add()
}

const replace = (at: number, pick: CataloguePick): void =>
  emit('update:modelValue', modelValue.with(at, pick))
</script>

<template>
  <div class="picks stack" role="group" :aria-label="field.label">
    <p class="muted small">{{ field.label }}</p>
    <div v-for="(pick, index) in modelValue" :key="index" class="pick row">
      <span class="name" :title="entryOf(pick)?.description">{{ nameOf(pick) }}</span>
      <TextField
        class="grow"
        look="quiet"
        hide-label
        placeholder="Detail"
        :label="`Detail of ${nameOf(pick)}`"
        :model-value="pick.detail"
        @update:model-value="replace(index, { ...pick, detail: $event })"
      />
      <NumberField
        v-if="field.amount"
        class="amount rigid"
        hide-label
        :placeholder="field.amount"
        :title="field.amount"
        :label="`${field.amount} of ${nameOf(pick)}`"
        :model-value="pick.amount"
        @update:model-value="replace(index, { ...pick, amount: $event })"
      />
      <AppButton
        :icon="X"
        :label="`Remove ${nameOf(pick)}`"
        @click="emit('update:modelValue', modelValue.toSpliced(index, 1))"
      />
    </div>
    <div class="row">
      <input
        v-model="typed"
        class="input"
        autocomplete="off"
        :list="listId"
        :aria-label="`Add to ${field.label}`"
        :placeholder="catalogue ? 'Choose one, or type your own and press +' : 'Type one, then Enter'"
        @input="addIfChosen"
        @keydown.enter.prevent="addCompleted"
      />
      <datalist :id="listId">
        <option v-for="name in names" :key="name" :value="name" />
      </datalist>
      <AppButton
        variant="plain"
        :icon="Plus"
        :label="`Add this to ${field.label}`"
        :disabled="!typed.trim()"
        @click="add"
      />
    </div>
    <p v-if="field.hint" class="muted small">{{ field.hint }}</p>
  </div>
</template>

<style scoped>
.picks,
.pick {
  gap: 3px;
}
.name {
  max-width: 50%;
  font-weight: 500;
}
.amount {
  width: 96px;
}
</style>
