<script setup lang="ts">
import { Pencil, Sigma } from '@lucide/vue'
import { computed } from 'vue'
import { ExplainedValue } from '@renderer/core/ui'
import { splitAtDice } from '@shared/base/dice'
import type { StatRow } from '@shared/rules'
import type { Override } from './override'
import OverrideField from './OverrideField.vue'
import StatText from './StatText.vue'

const { row } = defineProps<{ row: StatRow; onOverride?: Override }>()

/** Dice roll on click, so their working opens from a mark beside them. */
const rolls = computed(() => splitAtDice(row.value).some(({ dice }) => dice))
</script>

<template>
  <span :class="{ overridden: row.derived?.overridden }">
    <StatText v-if="rolls || !row.derived" :text="row.value" :label="row.label" />
    <ExplainedValue v-if="row.derived" :label="row.label" :steps="row.derived.steps">
      <span class="sr-only">{{ row.label }}: </span>
      <Sigma v-if="rolls" class="mark muted" :size="13" role="img" aria-label="working" aria-hidden="false" />
      <StatText v-else :text="row.value" />
      <template v-if="row.derived.overridden">
        <Pencil class="mark" :size="11" />
        <span class="sr-only">(overridden)</span>
      </template>
      <template v-if="onOverride" #extra>
        <OverrideField :derived="row.derived" @override="onOverride(row.derived.key, $event)" />
      </template>
    </ExplainedValue>
  </span>
</template>

<style scoped>
span {
  position: relative;
}
.sr-only {
  position: absolute;
}
.overridden {
  color: var(--warning);
}
.mark {
  margin-left: 3px;
  vertical-align: -1px;
}
</style>
