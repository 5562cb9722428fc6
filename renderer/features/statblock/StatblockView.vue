<script setup lang="ts">
import { sumBy } from 'es-toolkit'
import { computed, type Component } from 'vue'
import type { Being } from '@shared/campaign'
import type { Statblock } from '@shared/rules'
import type { Override } from './override'
import StatblockSection from './StatblockSection.vue'
import StatText from './StatText.vue'
import StatValue from './StatValue.vue'

/** Rows with no more characters than this are set two to a line, where there is room. */
const HALF_LINE = 26
/** The characters that fit on a line of a narrow statblock, counting two between characteristics. */
const NARROW_LINE = 38

const { statblock } = defineProps<{
  statblock: Statblock
  /** Whose it is in the open campaign. Its notes are then shown with their Markdown and links. */
  being?: Being
  /** Draws the Markdown, given as `text`, of one that is not in the open campaign. */
  prose?: Component
  /** With `@override`, each working also offers to override its value. */
  onOverride?: Override
}>()

/** What it looks like comes before its figures. */
const story = computed(() => statblock.sections.findLast(({ title, secret }) => title === 'Notes' && !secret))
const rest = computed(() => statblock.sections.filter((section) => section !== story.value))
const isCrowded = computed(
  () =>
    sumBy(statblock.characteristics, ({ label, value }) => Math.max(label.length, value.length) + 2) >
    NARROW_LINE,
)
</script>

<template>
  <article
    class="statblock"
    :aria-label="[statblock.title, statblock.system, 'statblock'].filter(Boolean).join(' ')"
  >
    <div class="title">
      <h2><StatText :text="statblock.title" /></h2>
      <span v-if="statblock.system" class="eyebrow">{{ statblock.system }}</span>
    </div>
    <p v-if="statblock.subtitle" class="subtitle muted"><StatText :text="statblock.subtitle" /></p>

    <StatblockSection v-if="story" :section="story" :being="being" :prose="prose" />

    <dl v-if="statblock.characteristics.length" class="characteristics ruled" :class="{ crowded: isCrowded }">
      <div v-for="(row, index) in statblock.characteristics" :key="index">
        <dt><StatText :text="row.label" /></dt>
        <dd><StatValue :row="row" :on-override="onOverride" /></dd>
      </div>
    </dl>

    <dl v-if="statblock.rows.length" class="rows ruled">
      <div
        v-for="(row, index) in statblock.rows"
        :key="index"
        :class="{ long: row.label.length + row.value.length > HALF_LINE }"
      >
        <dt><StatText :text="row.label" /></dt>
        <dd><StatValue :row="row" :on-override="onOverride" /></dd>
      </div>
    </dl>

    <StatblockSection
      v-for="(section, at) in rest"
      :key="at"
      :section="section"
      :being="being"
      :prose="prose"
    />
    <slot />
  </article>
</template>

<style scoped>
.statblock {
  padding: var(--space-3) var(--space-4) var(--space-4);
  border: 1px solid var(--border);
  border-block: 4px double var(--heading);
  background: var(--raised);
  font: 0.97rem / 1.32 var(--font-serif);
  font-variant-numeric: lining-nums;
  container-type: inline-size;
}
.title {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  column-gap: var(--space-2);
}
h2 {
  min-width: 0;
  color: var(--heading);
  font-size: clamp(1.2rem, 7cqi, 1.6rem);
  font-weight: 700;
  line-height: 1.1;
}
.subtitle {
  font-style: italic;
}
/* The tapering rule of a printed bestiary. */
.ruled {
  position: relative;
  margin-top: var(--space-2);
  padding-top: 11px;
}
.ruled::before {
  content: '';
  position: absolute;
  inset: 0 0 auto;
  height: 3px;
  background: var(--heading);
  clip-path: polygon(0 0, 100% 50%, 0 100%);
}
dt {
  color: var(--heading);
  font-weight: 700;
}
.characteristics {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-around;
  gap: var(--space-1) var(--space-3);
  text-align: center;
}
@container (width <= 360px) {
  .crowded {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
}
.characteristics dt {
  font-size: 0.8em;
  letter-spacing: 0.06em;
}
.characteristics dd {
  font-size: 1.15em;
}
.rows {
  display: grid;
  column-gap: var(--space-3);
}
@container (width > 360px) {
  .rows {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .long {
    grid-column: span 2;
  }
}
.rows > div {
  padding-left: 1em;
}
.rows :is(dt, dd) {
  display: inline;
}
.rows dt {
  margin: 0 0.35em 0 -1em;
}
</style>
