<script setup lang="ts">
import { computed } from 'vue'
import { tableIcon } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { BeingPortrait } from '@renderer/features/roster'
import { withoutMarks } from '@shared/base/secrets'
import { inkOfCourt } from '@shared/story/courts'
import { placeIn, type Places } from './curves'
import type { WebNode } from './web'

const { node, places } = defineProps<{ node: WebNode; places: Places }>()

const store = useCampaign()
const being = computed(() => {
  const { table, id } = node.subject
  return table === 'spirits' || table === 'mortals' ? store.campaign[table].get(id) : undefined
})
const ink = computed(() => {
  const court = node.subject.table === 'courts' && store.campaign.courts.get(node.subject.id)
  return court ? inkOfCourt(court) : undefined
})
</script>

<template>
  <button
    type="button"
    class="node"
    :class="node.subject.table"
    :style="{ translate: `${placeIn(places, node).join('px ')}px` }"
    :data-address="node.address"
    :aria-label="node.name"
    :title="withoutMarks(node.name)"
  >
    <span class="ring centred" :style="{ color: ink }">
      <BeingPortrait v-if="being" class="face" :being="being" :size="40" />
      <component :is="tableIcon(node.subject.table)" v-else :size="20" :stroke-width="1.5" />
    </span>
    <span class="name">
      <span><TintedText :text="node.name" /></span>
    </span>
  </button>
</template>

<style scoped>
.node {
  position: absolute;
  z-index: 2;
  width: 44px;
  height: 44px;
  margin: -22px;
  border-radius: 50%;
  cursor: grab;
  outline-offset: 4px;
}
.ring {
  height: 100%;
  border: 1px solid var(--border-strong);
  border-radius: 50%;
  background: var(--raised);
  color: var(--text-muted);
}
.ring .face {
  border-radius: 50%;
}
.courts .ring {
  border: 4px double;
}
.node:not(.spirits, .mortals, .courts) .ring {
  border-radius: var(--radius-lg);
}
.node:hover .ring {
  border-color: var(--accent);
}
.centre .ring {
  box-shadow: 0 0 0 4px color-mix(in srgb, var(--moonlight) 55%, transparent);
}
/* The chosen node is the one that moves, so it has a layer of its own. */
[aria-current='true'] {
  z-index: 3;
  will-change: transform;
}
:is([aria-current='true'], .target) .ring {
  box-shadow: 0 0 0 3px var(--accent);
}
.name {
  position: absolute;
  top: calc(100% + 3px);
  left: 50%;
  display: -webkit-box;
  width: max-content;
  max-width: 128px;
  overflow: hidden;
  font: 500 0.9375rem / 17px var(--font-serif);
  text-align: center;
  overflow-wrap: anywhere;
  translate: -50% 0;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.name > span {
  padding-inline: 2px;
  border-radius: 4px;
  background: var(--surface);
  box-decoration-break: clone;
}
.courts .name {
  color: var(--heading);
  font-weight: 700;
}
</style>
