<script setup lang="ts">
import { Lock, LockOpen } from '@lucide/vue'
import type { z } from 'zod'
import { FieldsForm } from '@renderer/features/rules'
import type { JsonFields } from '@shared/campaign'
import type { Field } from '@shared/rules'

const { values, schema } = defineProps<{
  fields: Field[]
  values: JsonFields
  schema?: z.ZodType<JsonFields>
}>()
const locked = defineModel<JsonFields>({ required: true })

function lock(from: JsonFields, { key }: Field): void {
  locked.value = { ...locked.value, [key]: (schema?.parse(from) ?? from)[key] ?? (schema ? null : '') }
}

function toggle(field: Field): void {
  const { [field.key]: value, ...others } = locked.value
  if (value === undefined) lock(values, field)
  else locked.value = others
}
</script>

<!-- Rolled values that can be locked against the next roll. Typing in one locks it. -->
<template>
  <FieldsForm :fields="fields" :schema="schema" :model-value="values" @update:model-value="lock">
    <template #beside="{ field }">
      <button
        type="button"
        class="lock centred muted"
        :aria-label="`Lock ${field.label}`"
        :aria-pressed="field.key in locked"
        @click="toggle(field)"
      >
        <component :is="field.key in locked ? Lock : LockOpen" :size="13" />
      </button>
    </template>
  </FieldsForm>
</template>

<style scoped>
.lock {
  position: absolute;
  top: -4px;
  right: 0;
  width: 24px;
  height: 22px;
  border-radius: var(--radius);
}
.lock:hover {
  background: var(--hover);
}
.lock[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
