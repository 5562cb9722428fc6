<script setup lang="ts">
import { formatNumber } from '@shared/base/text'
import type { MadeRoll } from './dice-store'

defineProps<{ roll: MadeRoll }>()
</script>

<template>
  <div class="row gap-3" role="status">
    <strong class="total serif">{{ formatNumber(roll.total) }}</strong>
    <div class="grow">
      <p class="eyebrow">
        {{ roll.label }} <span class="expression">{{ roll.expression }}</span>
      </p>
      <p class="faces row wrap">
        <template v-for="(face, index) in roll.faces" :key="index">
          <s v-if="roll.dropped.includes(index)" class="chip muted" title="Not kept">{{ face }}</s>
          <span v-else class="chip">{{ face }}</span>
        </template>
      </p>
    </div>
  </div>
</template>

<style scoped>
.total {
  min-width: 40px;
  color: var(--accent);
  font-size: var(--text-xxl);
  font-weight: 700;
  line-height: 1;
  text-align: center;
}
.expression {
  text-transform: none;
}
.faces {
  gap: 3px;
}
</style>
