<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { computed, ref } from 'vue'
import { AppButton, AppForm, AppPopover, FieldFrame, StepList } from '@renderer/core/ui'
import { LIMITS } from '@shared/base/limits'
import type { Status } from '@shared/rules'
import { formatNumber } from '@shared/base/text'

/** A line of more characters than this takes the whole width of a card. */
const HALF_WIDTH = 19

const { status, overrule } = defineProps<{
  status: Status
  /** Changes the figure, or says why it cannot. */
  overrule: (value: number) => string | undefined
}>()

const open = ref(false)
const typed = ref<string | number>('')
const error = ref<string>()

const wide = computed(
  () => status.urgent || [status.label, status.value, status.max].join('').length > HALF_WIDTH,
)

whenever(open, () => {
  typed.value = status.value
  error.value = undefined
})

function submit(): void {
  const { value } = typed
  if (typeof value !== 'number' || !Number.isInteger(value) || Math.abs(value) > LIMITS.override) {
    error.value = `Type a whole number, up to ${formatNumber(LIMITS.override)}.`
    return
  }
  error.value = value === status.value ? undefined : overrule(value)
  open.value = Boolean(error.value)
}
</script>

<template>
  <div class="line" :class="{ urgent: status.urgent, wide }">
    <dt class="muted small">{{ status.label }}</dt>
    <dd :class="{ figure: typeof status.value === 'number' }">
      <AppPopover v-if="status.steps?.length || status.set" v-model:open="open" :label="status.label">
        <template #trigger>
          <button
            type="button"
            class="opens explained"
            :aria-label="`${status.label}: ${status.value}`"
            :title="status.set ? 'Show the working, or overrule it' : 'Show the working'"
          >
            {{ status.value }}
          </button>
        </template>
        <p class="eyebrow">{{ status.label }}</p>
        <StepList v-if="status.steps?.length" class="working" :steps="status.steps" />
        <AppForm v-if="status.set" @submit="submit">
          <FieldFrame v-slot="{ control }" label="Change it to" :error="error">
            <div class="row">
              <input v-model="typed" v-bind="control" class="number input" type="number" />
              <AppButton variant="primary" type="submit">Set</AppButton>
            </div>
          </FieldFrame>
        </AppForm>
      </AppPopover>
      <template v-else>{{ status.value }}</template>
      <span v-if="status.max !== undefined" class="max muted small"> / {{ status.max }}</span>
    </dd>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 var(--space-1);
  min-height: 24px;
}
.wide {
  grid-column: 1 / -1;
}
.urgent {
  --bleed: calc(10px + var(--slack, 0px));
  margin: 0 calc(-1 * var(--bleed)) 2px;
  padding: 0 var(--bleed);
  background: color-mix(in srgb, var(--warning) 10%, var(--surface));
  box-shadow: inset 3px 0 var(--warning);
}
.urgent dt {
  color: inherit;
  font-weight: 600;
}
dt {
  line-height: 24px;
}
dd {
  min-width: 0;
}
.figure {
  font-size: 0.875rem;
  font-weight: 600;
}
.max {
  font-weight: 400;
}
.opens {
  min-width: 24px;
  min-height: 24px;
  text-align: right;
}
.working {
  max-width: 320px;
}
.number {
  width: 110px;
}
.wide .opens {
  text-align: left;
}
</style>
