<script setup lang="ts">
import type { ShownBlock } from '@shared/players/projection/messages'

defineProps<{ blocks: ShownBlock[] }>()
</script>

<template>
  <div>
    <p
      v-for="({ marker, depth, runs, cells, shares }, index) in blocks"
      :key="index"
      class="text"
      :class="cells ? 'table-row' : { paragraph: depth === 0 }"
      :style="{ '--depth': depth }"
    >
      <span v-if="marker" class="marker">{{ marker }}</span>
      <span
        v-for="(cell, column) in cells ?? [runs]"
        :key="column"
        class="cell"
        :style="{ flexGrow: shares?.[column] }"
      >
        <span
          v-for="({ text, bold, italics, highlighted }, at) in cell"
          :key="at"
          :class="{ bold, italics, highlighted }"
          >{{ text }}</span
        >
      </span>
    </p>
  </div>
</template>

<style scoped>
.text {
  --indent: 1.4em;
  padding-left: calc(var(--depth) * var(--indent));
  white-space: pre-line;
}
.paragraph {
  margin-block: 0.65em;
}
.text:first-child {
  margin-top: 0;
}
.text:last-child {
  margin-bottom: 0;
}
.table-row {
  display: flex;
  gap: 1em;
  box-shadow: 0 1px color-mix(in srgb, currentColor 25%, transparent);
}
.table-row + :not(.table-row) {
  margin-top: 0.65em;
}
.table-row .cell {
  flex: 1 1 0;
  min-width: 0;
  overflow-wrap: anywhere;
}
.marker {
  display: inline-block;
  min-width: var(--indent);
  margin-left: calc(-1 * var(--indent));
  color: var(--accent-ink);
  white-space: pre;
}
.bold {
  font-weight: 700;
}
.italics {
  font-style: italic;
}
.highlighted {
  background: color-mix(in srgb, var(--accent-ink) 28%, transparent);
}
</style>
