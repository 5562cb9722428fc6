<script setup lang="ts">
import { computed } from 'vue'
import type { z } from 'zod'
import { groupBy } from '@shared/base/group-by'
import type { Json, JsonFields } from '@shared/campaign'
import type { Field } from '@shared/rules'
import FieldInput from './FieldInput.vue'
import { schemaProblem, rangeProblem, withField } from './fields'

const { fields, schema, modelValue } = defineProps<{
  fields: Field[]
  modelValue: JsonFields
  /** Fills in defaults, and refuses wrong values beside the field. */
  schema?: z.ZodType<JsonFields>
}>()
const emit = defineEmits<{ 'update:modelValue': [values: JsonFields, changed: Field] }>()

const shown = computed(() => schema?.safeParse(modelValue).data ?? modelValue)

const defaults = computed(() => schema?.safeParse({}).data)

const groups = computed(() => groupBy(fields, ({ group }) => group))

function problemWith({ key }: Field, value: Json): string | undefined {
  const values = withField(modelValue, key, value)
  return (schema && schemaProblem(schema, values)) ?? rangeProblem(fields, values, key)
}

/** How many sixths of a line a field takes. */
function span({ type, label, hint }: Field): number {
  if (['picks', 'choices', 'paragraph'].includes(type) || label.length > 28 || (hint?.length ?? 0) > 60)
    return 6
  return type === 'number' && label.length <= 12 && !hint ? 2 : 3
}
</script>

<!-- Inputs for fields that a rule system describes. The `beside` slot adds a control to each. -->
<template>
  <div class="stack gap-4">
    <div v-for="[title, members] in groups" :key="title ?? ''" class="group" role="group" :aria-label="title">
      <p v-if="title && title !== members[0]?.label" class="eyebrow">{{ title }}</p>
      <div
        v-for="field in members"
        :key="field.key"
        class="cell"
        :class="field.type"
        :data-field="field.key"
        :style="{ gridColumnEnd: `span ${span(field)}` }"
      >
        <FieldInput
          class="grow"
          :field="field"
          :value="shown[field.key]"
          :optional="!defaults?.[field.key]"
          :check="(value) => problemWith(field, value)"
          @set="emit('update:modelValue', withField(modelValue, field.key, $event), field)"
        />
        <slot name="beside" :field="field" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.group {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, 1fr));
  gap: var(--space-2);
}
.eyebrow {
  grid-column: 1 / -1;
}
.cell {
  position: relative;
  display: flex;
}
/* A tick has no label above it, so it lines up only with other ticks. */
.cell:not(.flag) + .flag,
.flag + .cell:not(.flag) {
  grid-column-start: 1;
}
</style>
