<script setup lang="ts">
import { ref } from 'vue'
import CheckField from '@renderer/ui/CheckField.vue'
import { cyclesNest, type LeapRule } from '@shared/calendar'
import { LIMITS } from '@shared/limits'
import WholeField from './WholeField.vue'

defineProps<{ label: string }>()
const rule = defineModel<LeapRule | null>({ required: true })

const refused = ref(false)

function set(next: LeapRule): void {
  refused.value = !cyclesNest(next)
  if (!refused.value) rule.value = next
}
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
      @update:model-value="set({ ...rule, every: $event })"
    />
    <WholeField
      label="Except every"
      optional
      :model-value="rule.except"
      @update:model-value="set({ ...rule, except: $event, unless: $event && rule.unless })"
    />
    <WholeField
      label="Unless every"
      optional
      :model-value="rule.unless"
      @update:model-value="set({ ...rule, unless: $event })"
    />
    <WholeField
      label="Counted from year"
      :min="-LIMITS.year"
      :model-value="rule.from"
      @update:model-value="set({ ...rule, from: $event })"
    />
    <p v-if="refused" class="notice danger" role="alert">
      Each cycle must be a multiple of the one before, as in 4, 100 and 400.
    </p>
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
.notice {
  grid-column: 1 / -1;
}
</style>
