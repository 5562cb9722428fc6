<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { diceRange, distribution } from '@shared/dice'
import { formatNumber, percent } from '@shared/text'

const MOST_BARS = 48

const { expression, rolled } = defineProps<{ expression: string; rolled?: number }>()

const range = computed(() => diceRange(expression))
const average = computed(() => (range.value.min + range.value.max) / 2)
const chances = computed(() => distribution(expression))

const asked = ref<number | null>(null)
watch([() => expression, () => rolled], () => (asked.value = rolled ?? Math.ceil(average.value)), {
  immediate: true,
})

/** Where there are too many totals to draw, evenly spaced ones show the same shape. */
const bars = computed(() => {
  const stride = Math.ceil(chances.value.length / MOST_BARS)
  const drawn = chances.value.filter((_, index) => index % stride === 0)
  const tallest = Math.max(...drawn.map(({ chance }) => chance))
  return drawn.map(({ total, chance }) => ({ total, until: total + stride, height: chance / tallest }))
})

const odds = computed(() => {
  const wanted = asked.value
  const chanceOf = (counts: (total: number, wanted: number) => boolean): string =>
    wanted === null
      ? '—'
      : percent(chances.value.reduce((sum, each) => sum + (counts(each.total, wanted) ? each.chance : 0), 0))
  return {
    Exactly: chanceOf((total, wanted) => total === wanted),
    'At least': chanceOf((total, wanted) => total >= wanted),
    'At most': chanceOf((total, wanted) => total <= wanted),
  }
})
</script>

<template>
  <div class="stack">
    <div>
      <div class="bars" role="img" :aria-label="`The chance of each total of ${expression}`">
        <span
          v-for="bar in bars"
          :key="bar.total"
          :class="{ asked: asked !== null && asked >= bar.total && asked < bar.until }"
          :style="{ '--height': `${Math.max(2, bar.height * 100)}%` }"
          @pointermove="asked = bar.total"
        />
      </div>
      <p class="axis muted small">
        <span>{{ formatNumber(range.min) }}</span>
        <span>average {{ formatNumber(average) }}</span>
        <span>{{ formatNumber(range.max) }}</span>
      </p>
    </div>
    <div class="odds">
      <NumberField v-model="asked" label="Total" />
      <dl v-for="(chance, name) in odds" :key="name">
        <dt class="muted small">{{ name }}</dt>
        <dd>{{ chance }}</dd>
      </dl>
    </div>
  </div>
</template>

<style scoped>
.bars {
  display: flex;
  gap: 1px;
  height: 56px;
  border-bottom: 1px solid var(--border-strong);
}
.bars span {
  --bar: var(--border-strong);
  flex: 1;
  background: linear-gradient(to top, var(--bar) var(--height), transparent 0);
}
.bars .asked {
  --bar: var(--accent);
}
.axis {
  display: flex;
  justify-content: space-between;
}
.odds {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: var(--space-2);
}
dd {
  margin-top: 3px;
  font-weight: 600;
  line-height: var(--control);
}
</style>
