<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { AppButton, CheckField, SelectField } from '@renderer/core/ui'
import { cyclesNest, leapCycle, type LeapRule, type LeapStep } from '@shared/world/calendar'
import { LIMITS } from '@shared/base/limits'
import { formatNumber } from '@shared/base/text'
import WholeField from './WholeField.vue'

defineProps<{ label: string }>()
const rule = defineModel<LeapRule | null>({ required: true })

const EFFECTS = [
  { value: 'adds', label: 'Is a leap year' },
  { value: 'skips', label: 'Is not one' },
] as const

function obstacle(next: LeapRule | null): string | undefined {
  if (next && !cyclesNest(next)) return 'Each must be a multiple of the one before, as in 4, 100 and 400.'
  return next && leapCycle(next) > LIMITS.year
    ? `Together, the rules must repeat within ${formatNumber(LIMITS.year)} years.`
    : undefined
}

const withOther = (old: LeapRule, index: number, change: Partial<LeapStep>): LeapRule => ({
  ...old,
  others: old.others.map((step, at) => (at === index ? { ...step, ...change } : step)),
})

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
    @update:model-value="rule = $event ? { every: 4, except: null, unless: null, from: 0, others: [] } : null"
  />
  <div v-if="rule" class="rule">
    <slot />
    <WholeField
      label="Years apart"
      :model-value="rule.every"
      :refuse="(every) => obstacle(rule && { ...rule, every })"
      @update:model-value="rule = { ...rule, every: $event }"
    />
    <WholeField
      label="Except every"
      optional
      :model-value="rule.except"
      :refuse="(except) => obstacle(rule && withExcept(rule, except))"
      @update:model-value="rule = withExcept(rule, $event)"
    />
    <WholeField
      label="Unless every"
      optional
      :model-value="rule.unless"
      :refuse="(unless) => obstacle(rule && { ...rule, unless })"
      @update:model-value="rule = { ...rule, unless: $event }"
    />
    <WholeField
      label="Counted from year"
      :min="-LIMITS.year"
      :model-value="rule.from"
      @update:model-value="rule = { ...rule, from: $event }"
    />
    <AppButton
      class="end"
      :icon="Plus"
      label="Add another leap rule"
      :disabled="rule.others.length >= LIMITS.calendarParts"
      @click="rule = { ...rule, others: [...rule.others, { every: rule.every, from: 1, skips: false }] }"
    />
    <div
      v-for="(step, index) in rule.others"
      :key="index"
      class="other"
      role="group"
      :aria-label="`Leap rule ${index + 2}`"
    >
      <WholeField
        label="Then every"
        :model-value="step.every"
        :refuse="(every) => obstacle(rule && withOther(rule, index, { every }))"
        @update:model-value="rule = withOther(rule, index, { every: $event })"
      />
      <WholeField
        label="Counted from year"
        :min="-LIMITS.year"
        :model-value="step.from"
        @update:model-value="rule = withOther(rule, index, { from: $event })"
      />
      <SelectField
        label="That year"
        :options="EFFECTS"
        :model-value="step.skips ? 'skips' : 'adds'"
        @update:model-value="rule = withOther(rule, index, { skips: $event === 'skips' })"
      />
      <AppButton
        class="end"
        :icon="X"
        label="Remove this leap rule"
        @click="rule = { ...rule, others: rule.others.toSpliced(index, 1) }"
      />
    </div>
  </div>
</template>

<style scoped>
.rule {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  width: 100%;
  padding-left: var(--space-3);
  border-left: 2px solid var(--border-strong);
}
.other {
  display: flex;
  gap: inherit;
  width: 100%;
}
.rule :deep(.field) {
  flex: 1;
  min-width: 0;
}
.end {
  align-self: end;
}
</style>
