<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { routeTo } from '@renderer/core/navigation'
import { MarkdownText, RecordText } from '@renderer/features/notes'
import type { Being } from '@shared/campaign'
import { tableOf, type Statblock } from '@shared/rules'
import type { Override } from './override'
import StatText from './StatText.vue'
import StatValue from './StatValue.vue'

/** Rows with no more characters than this are set two to a line, where there is room. */
const HALF_LINE = 26

defineProps<{
  statblock: Statblock
  /** Whose it is in the open campaign. Its notes are then shown with their Markdown and links. */
  being?: Being
  /** With `@override`, each working also offers to override its value. */
  onOverride?: Override
}>()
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

    <dl v-if="statblock.characteristics.length" class="characteristics ruled">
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

    <div
      v-for="(section, at) in statblock.sections"
      :key="at"
      class="section"
      :class="{ secret: section.secret }"
    >
      <h3>{{ section.title }} <EyeOff v-if="section.secret" :size="13" /></h3>
      <template v-for="(entry, index) in section.entries" :key="index">
        <RecordText
          v-if="being && entry.field"
          :table="tableOf(being)"
          :record="being"
          :field="entry.field" />
        <MarkdownText v-else-if="being && entry.markdown" :text="entry.markdown">
          <strong v-if="entry.name">{{ `${entry.name}. ` }}</strong>
        </MarkdownText>
        <p v-else>
          <strong v-if="entry.name">
            <RouterLink v-if="entry.reference" :to="routeTo('topics', entry.reference)"
              ><StatText :text="entry.name"
            /></RouterLink>
            <StatText v-else :text="entry.name" />
            <template v-if="entry.text">{{ '. ' }}</template>
          </strong>
          <StatText :text="entry.text" :label="entry.name" /></p
      ></template>
    </div>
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
.section {
  --ink: var(--heading);
  margin-top: var(--space-3);
}
.secret {
  --ink: var(--secret);
}
h3 {
  border-bottom: 1px solid color-mix(in srgb, var(--ink) 55%, transparent);
  color: var(--ink);
  font-size: 0.9em;
  font-weight: 700;
  letter-spacing: 0.09em;
  line-height: 1.5;
  text-transform: uppercase;
}
.section > :is(p, .prose) {
  margin-top: 5px;
  white-space: pre-line;
}
.section a {
  color: inherit;
  text-decoration-color: var(--border-strong);
}
.section a:hover {
  color: var(--accent);
}
</style>
