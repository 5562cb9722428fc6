<script setup lang="ts">
import { Check, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Being } from '@shared/campaign'
import { plainText } from '@shared/world/prose'
import type { RuleSystem } from '@shared/rules'
import BeingPortrait from '../BeingPortrait.vue'
import { attitudeLabel, placeName, problemsOf, rosterSummary } from '../beings'
import EndedMark from '../EndedMark.vue'

const { being, systems } = defineProps<{
  being: Being
  systems: RuleSystem[]
  layout: 'list' | 'cards'
  selected: boolean
}>()
defineEmits<{ toggle: [] }>()

const store = useCampaign()
const summary = computed(() => rosterSummary(being, systems, store.rules))
// Few looks have a link, and the index of names is built only when one does.
const looks = computed(() => plainText(being.looks, (key) => store.links().names(key)))
const problems = computed(() => problemsOf(being, store.rules))
</script>

<template>
  <div class="being" :class="layout" role="option" :aria-selected="selected">
    <span class="tick" aria-hidden="true" @click.stop="$emit('toggle')"><Check :size="14" /></span>
    <BeingPortrait class="portrait" :being="being" :size="layout === 'cards' ? 64 : 34" />
    <span class="name row">
      <span class="serif truncate" :title="withoutMarks(being.name)"><TintedText :text="being.name" /></span>
      <span
        v-if="problems.length"
        class="row text-warning rigid"
        role="img"
        aria-label="Illegal build"
        :title="problems.join('\n')"
      >
        <TriangleAlert :size="14" />
      </span>
    </span>
    <span class="summary muted small truncate" :title="summary">{{ summary }}</span>
    <span class="place truncate"><TintedText :text="placeName(store.campaign, being)" /></span>
    <span v-if="layout === 'cards'" class="looks serif muted">{{ looks }}</span>
    <span class="chips row">
      <EndedMark :being="being" />
      <span v-if="attitudeLabel(being)" class="attitude">{{ attitudeLabel(being) }}</span>
      <span v-for="tag in being.tags" :key="tag" class="chip">{{ tag }}</span>
    </span>
  </div>
</template>

<style scoped>
.being {
  position: relative;
  display: grid;
  align-items: center;
  column-gap: var(--space-2);
  cursor: pointer;
  user-select: none;
}
.list {
  grid-template: 'tick portrait name place chips' auto 'tick portrait summary place chips' auto / var(
      --columns
    );
  align-content: center;
  padding-right: var(--space-3);
  border-bottom: 1px solid var(--border);
}
.cards {
  grid-template: 'portrait name' auto 'portrait summary' auto 'portrait place' auto 'looks looks' 1fr 'chips chips' 20px / 64px minmax(
      0,
      1fr
    );
  column-gap: var(--space-3);
  margin: var(--space-2) 0 0 var(--space-2);
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-lg);
  background: var(--raised);
}
.being:hover {
  background: var(--hover);
}
.being[aria-selected='true'] {
  background: var(--selected);
}
.list .tick {
  grid-area: tick;
}
.tick {
  display: grid;
  place-items: center;
  align-self: stretch;
  opacity: 0;
}
.tick svg {
  border: 1px solid var(--border-strong);
  border-radius: 4px;
  color: transparent;
}
:is(.being:hover, [aria-selected='true']) .tick {
  opacity: 1;
}
[aria-selected='true'] .tick svg {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--on-accent);
}
.portrait {
  grid-area: portrait;
}
.summary {
  grid-area: summary;
}
.name {
  grid-area: name;
  line-height: 1.25;
  font-size: var(--text-lg);
  font-weight: 500;
}
.chips {
  grid-area: chips;
  gap: var(--space-1);
  overflow: hidden;
  mask-image: linear-gradient(to left, transparent, black 12px);
}
.chips > * {
  flex: none;
}
.attitude {
  margin-right: var(--space-1);
}
.cards .tick {
  position: absolute;
  right: 0;
  bottom: 0;
  z-index: 1;
  padding: var(--space-3);
}
.cards .chips {
  margin-right: var(--space-5);
}
.cards .looks {
  align-self: start;
  margin-top: var(--space-2);
}
.cards .name .serif {
  max-height: 2lh;
  line-height: 1.1;
  white-space: normal;
}
.cards .summary {
  max-height: 2lh;
  white-space: normal;
}
.place {
  grid-area: place;
}
.looks {
  grid-area: looks;
  display: -webkit-box;
  overflow: hidden;
  font-size: 0.9rem;
  font-style: italic;
  line-height: 1.25;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
