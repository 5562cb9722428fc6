<script setup lang="ts">
import { computed } from 'vue'
import { withoutMarks } from '@shared/base/secrets'
import { curveOf, type Places } from './curves'
import { edgeInWords, type WebEdge } from './web'

const { tie, lane, places } = defineProps<{
  tie: WebEdge
  lane: number
  places: Places
  /** It touches the chosen node, and so Tab reaches it. */
  lit?: boolean
}>()
const emit = defineEmits<{ open: [tie: WebEdge] }>()

const curve = computed(() => curveOf(places, tie, lane))
</script>

<template>
  <div class="tie" :class="[tie.table, { secret: tie.secret, lit }]" @click.stop="emit('open', tie)">
    <svg aria-hidden="true">
      <path class="reach" :d="curve.line" />
      <path class="line" :d="curve.line" />
      <path v-if="tie.table === 'relations'" class="arrowhead" :d="curve.arrowhead" />
    </svg>
    <!-- At rest a label may lie under a name. Its line can still be clicked, and choosing either end lifts it. -->
    <component
      :is="lit ? 'button' : 'span'"
      v-bind="lit ? { type: 'button', 'aria-label': edgeInWords(tie) } : { 'aria-hidden': true }"
      class="label truncate"
      :style="{ left: `${curve.middle[0]}px`, top: `${curve.middle[1]}px` }"
      :title="withoutMarks(edgeInWords(tie))"
    >
      {{ withoutMarks(tie.label) }}
    </component>
  </div>
</template>

<style scoped>
.tie {
  --ink: var(--text-muted);
  color: var(--ink);
  cursor: pointer;
}
.relations.secret {
  --ink: var(--secret);
}
.memberships {
  --ink: var(--heading);
}
.bonds {
  --ink: var(--accent);
}
svg {
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: visible;
  color: color-mix(in srgb, var(--ink) var(--tie-strength), var(--surface));
  fill: none;
  stroke: currentColor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.bonds svg {
  stroke-width: 3;
}
:is(.lit, .tie:hover) svg {
  color: var(--ink);
}
.reach {
  stroke: none;
  stroke-width: 14;
  pointer-events: stroke;
}
.secret .line {
  stroke-dasharray: 4 5;
}
.arrowhead {
  fill: currentColor;
}
.label {
  position: absolute;
  z-index: 1;
  display: var(--tie-labels);
  width: max-content;
  max-width: 148px;
  padding: 0 4px;
  border-radius: 9px;
  background: var(--surface);
  font: italic 0.875rem / 18px var(--font-serif);
  translate: -50% -50%;
}
.lit .label {
  display: block;
}
.tie:hover .label {
  z-index: 4;
  background: var(--hover);
}
</style>
