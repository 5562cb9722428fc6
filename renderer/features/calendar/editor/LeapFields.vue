<script setup lang="ts">
import { CheckField } from '@renderer/core/ui'
import { cyclesNest, type LeapRule } from '@shared/world/calendar'
import { LIMITS } from '@shared/base/limits'
import WholeField from './WholeField.vue'

defineProps<{ label: string }>()
const rule = defineModel<LeapRule | null>({ required: true })

const unnested = (next: LeapRule | null): string | undefined =>
  next && !cyclesNest(next) ? 'Each must be a multiple of the one before, as in 4, 100 and 400.' : undefined

const withExcept = (old: LeapRule, except: number | null): LeapRule => ({
  ...old,
  except,
  unless: except && old.unless,
})
</script>

<template>
  <CheckField
    :label="label"
    :model-value="rule !== null"
    @update:model-value="rule = $event ? { every: 4, except: null, unless: null, from: 0 } : null"
  />
  <div v-if="rule" class="rule">
    <WholeField
      label="Every so many years"
      :model-value="rule.every"
      :refuse="(every) => unnested(rule && { ...rule, every })"
      @update:model-value="rule = { ...rule, every: $event }"
    />
    <WholeField
      label="Except every"
      optional
      :model-value="rule.except"
      :refuse="(except) => unnested(rule && withExcept(rule, except))"
      @update:model-value="rule = withExcept(rule, $event)"
    />
    <WholeField
      label="Unless every"
      optional
      :model-value="rule.unless"
      :refuse="(unless) => unnested(rule && { ...rule, unless })"
      @update:model-value="rule = { ...rule, unless: $event }"
    />
    <WholeField
      label="Counted from year"
      :min="-LIMITS.year"
      :model-value="rule.from"
      @update:model-value="rule = { ...rule, from: $event }"
    />
  </div>
</template>

<style scoped>
.rule {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: var(--space-2);
  width: 100%;
  padding-left: var(--space-3);
  border-left: 2px solid var(--border-strong);
}
</style>
