<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{
  date?: string
  time?: string
  icon?: Component
  /** Its stretch of the line is broken: it has not happened, or nothing did. */
  broken?: boolean
}>()
</script>

<!-- One stop on the line: a date, a medallion in the colour `--tone`, and whatever is said beside it. -->
<template>
  <div class="mark">
    <p class="date">
      <span class="serif">{{ date }}</span>
      <span class="muted small block">{{ time }}</span>
    </p>
    <div class="line" :class="{ broken }">
      <span v-if="icon" class="medallion centred"><component :is="icon" :size="14" /></span>
    </div>
    <div class="said"><slot /></div>
  </div>
</template>

<style scoped>
.mark {
  display: grid;
  grid-template-columns: 10.5rem 26px minmax(0, 1fr);
  column-gap: var(--space-3);
}
.date {
  padding-top: 10px;
  text-align: right;
}
.date .serif {
  font-size: 0.9375rem;
}
.line {
  position: relative;
}
.line::before {
  position: absolute;
  inset: 0 auto 0 calc(50% - 0.5px);
  border-left: 1px solid var(--border-strong);
  content: '';
}
.broken::before {
  border-left-style: dashed;
}
.medallion {
  position: relative;
  height: 26px;
  margin-top: var(--space-2);
  border: 1px solid;
  border-radius: 50%;
  background: color-mix(in srgb, currentColor 10%, var(--surface));
  color: var(--tone, var(--text-muted));
}
.broken .medallion {
  border-style: dashed;
  background: var(--surface);
}
.said {
  padding: var(--space-2) 0 var(--space-3);
}
</style>
