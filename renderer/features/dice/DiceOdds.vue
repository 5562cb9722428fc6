<script setup lang="ts">
import { chunk, maxBy, round, sumBy } from 'es-toolkit'
import { computed, ref, watch } from 'vue'
import { NumberField } from '@renderer/core/ui'
import { diceRange, distribution } from '@shared/base/dice'
import { formatNumber, percent } from '@shared/base/text'

const MOST_BARS = 48
/** A total this much rarer than the likeliest is not drawn, so that a long tail does not squeeze the rest. */
const FAINTEST = 1 / 1000

const { expression, rolled } = defineProps<{ expression: string; rolled?: number }>()

const range = computed(() => diceRange(expression))
const chances = computed(() => distribution(expression))
const average = computed(() =>
  round(
    sumBy(chances.value, ({ total, chance }) => total * chance),
    2,
  ),
)
const likeliest = computed(() => maxBy(chances.value, ({ chance }) => chance)?.chance ?? 1)
const middle = computed(() => chances.value.find(({ total }) => total >= average.value)?.total ?? null)

const asked = ref<number | null>(null)
watch([() => expression, () => rolled], () => (asked.value = rolled ?? middle.value), {
  immediate: true,
})

/** Where there are too many totals to draw, neighbours share a bar. */
const bars = computed(() => {
  const drawn = chances.value.filter(({ chance }) => chance >= likeliest.value * FAINTEST)
  return chunk(drawn, Math.ceil(drawn.length / MOST_BARS)).map((group) => ({
    from: group[0]?.total ?? 0,
    to: group.at(-1)?.total ?? 0,
    height: sumBy(group, ({ chance }) => chance) / group.length / likeliest.value,
  }))
})

const ends = computed(() => {
  const { min, max } = range.value
  const [from, to] = [bars.value[0]?.from ?? min, bars.value.at(-1)?.to ?? max]
  return {
    low: formatNumber(from) + (from > min ? ' or less' : ''),
    high: formatNumber(to) + (to < max ? ' or more' : ''),
  }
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
          :key="bar.from"
          :class="{ asked: asked !== null && asked >= bar.from && asked <= bar.to }"
          :style="{ '--height': `${Math.max(2, bar.height * 100)}%` }"
          @pointermove="asked = bar.from"
        />
      </div>
      <p class="axis muted small">
        <span>{{ ends.low }}</span>
        <span>average {{ formatNumber(average) }}</span>
        <span>{{ ends.high }}</span>
      </p>
    </div>
    <div class="odds">
      <NumberField v-model="asked" label="Total" />
      <dl v-for="(chance, name) in odds" :key="name">
        <dt class="muted small">{{ name }}</dt>
        <dd class="strong">{{ chance }}</dd>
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
  line-height: var(--control);
}
</style>
