<script setup lang="ts">
import { h, type VNodeChild } from 'vue'
import { describeShortcut } from '@renderer/core/commands'
import { withoutMarks } from '@shared/base/secrets'
import type { PaletteRow } from './useSearch'
import type { Segment } from './words'

defineProps<{ result: PaletteRow }>()

const Marked = ({ segments }: { segments: Segment[] }): VNodeChild =>
  segments.map(({ text, found }) => (found ? h('mark', text) : text))
</script>

<template>
  <div class="item gap-3" role="option">
    <component :is="result.icon" :size="16" class="muted" />
    <div class="grow">
      <p class="row">
        <span class="name truncate"><Marked :segments="result.name" /></span>
        <span class="detail muted small truncate">{{ withoutMarks(result.detail) }}</span>
        <kbd v-if="result.shortcut">{{ describeShortcut(result.shortcut) }}</kbd>
      </p>
      <p v-if="result.excerpt.length" class="muted small truncate"><Marked :segments="result.excerpt" /></p>
    </div>
  </div>
</template>

<style scoped>
.item {
  padding: 7px var(--space-3);
}
.item:hover:not([aria-selected='true']) {
  background: none;
}
.detail {
  flex: 1 0 6em;
  text-align: right;
}
:deep(mark) {
  background: none;
  color: var(--accent);
  font-weight: 600;
}
</style>
