<script setup lang="ts">
import { Plus } from '@lucide/vue'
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
import { baresSecret } from '@shared/base/secrets/cuts'
import { findCatalogue } from '@shared/systems'
import { fold } from '@shared/base/text'
import OrderedRows from './OrderedRows.vue'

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

/** "Morale: 9" is a name and its detail. */
function ownPick(text: string): CataloguePick {
  const colon = text.indexOf(': ')
  return colon > 0 ? freePick(text.slice(0, colon).trim(), text.slice(colon + 1).trim()) : freePick(text)
}

function add(): void {
  const name = typed.value.trim()
  if (!name) return
  const pick = (catalogue.value && typedPick(catalogue.value, name, store.rules)) ?? ownPick(name)
  emit('update:modelValue', [
    ...modelValue,
    baresSecret(name, [pick.name, pick.detail]) ? freePick(name) : pick,
  ])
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

/** A sentence needs the whole width, under its name. */
const isLong = (pick: CataloguePick): boolean => pick.detail.length > 14
</script>

<template>
  <div class="picks stack" role="group" :aria-label="field.label">
    <p class="muted small">{{ field.label }}</p>
    <OrderedRows
      v-slot="{ item: pick }"
      :label="field.label"
      :name-of="nameOf"
      :model-value="modelValue"
      @update:model-value="emit('update:modelValue', $event)"
    >
      <div class="pick row wrap grow" :class="{ long: isLong(pick) }">
        <span v-if="pick.entryId" class="name" :title="entryOf(pick)?.description">{{ nameOf(pick) }}</span>
        <TextField
          v-else
          v-model="pick.name"
          class="name"
          look="quiet"
          hide-label
          required
          label="Name of the entry"
        />
        <TextField
          v-model="pick.detail"
          class="detail"
          look="quiet"
          multiline
          hide-label
          placeholder="Detail"
          :label="`Detail of ${nameOf(pick)}`"
          @keydown.enter.exact.prevent
        />
        <NumberField
          v-if="field.amount"
          v-model="pick.amount"
          class="amount rigid"
          hide-label
          :placeholder="field.amount"
          :title="field.amount"
          :label="`${field.amount} of ${nameOf(pick)}`"
        />
      </div>
    </OrderedRows>
    <div class="row">
      <input
        v-model="typed"
        class="input"
        autocomplete="off"
        :list="listId"
        :aria-label="`Add to ${field.label}`"
        :placeholder="
          names.length ? 'Choose one, or type your own and press +' : 'Type Name or Name: detail, then Enter'
        "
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
.picks {
  gap: 3px;
}
.pick {
  gap: 0 3px;
}
.name {
  max-width: 100%;
  font-weight: 600;
}
span.name {
  padding: 4px 0 4px calc(var(--space-2) + 1px);
}
.name :deep(input) {
  field-sizing: content;
}
.detail {
  flex: 1 1 60px;
}
.detail :deep(textarea) {
  min-height: var(--control);
}
.amount {
  width: 72px;
}
.long .name {
  flex: 1;
}
.long .detail {
  flex-basis: 100%;
  order: 1;
}
</style>
