<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import type { Component } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { MarkdownText, RecordText } from '@renderer/features/notes'
import type { Being } from '@shared/campaign'
import { tableOf, type StatSection } from '@shared/rules'
import StatText from './StatText.vue'

defineProps<{ section: StatSection; being?: Being; prose?: Component }>()
</script>

<template>
  <div class="section" :class="{ secret: section.secret }">
    <h3>{{ section.title }} <EyeOff v-if="section.secret" :size="13" /></h3>
    <template v-for="(entry, index) in section.entries" :key="index">
      <RecordText v-if="being && entry.field" :table="tableOf(being)" :record="being" :field="entry.field" />
      <MarkdownText v-else-if="being && entry.markdown" :text="entry.markdown">
        <strong v-if="entry.name">{{ `${entry.name}. ` }}</strong>
      </MarkdownText>
      <component :is="prose" v-else-if="prose && entry.markdown" :text="entry.markdown">
        <strong v-if="entry.name">{{ `${entry.name}. ` }}</strong>
      </component>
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
</template>

<style scoped>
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
