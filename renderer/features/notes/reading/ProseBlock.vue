<script setup lang="ts">
import { computed, h, type VNodeChild } from 'vue'
import { DiceText } from '@renderer/features/dice'
import { parseNote, type Piece } from '@shared/world/prose/markdown'

const { text } = defineProps<{ text: string }>()
/** `lead` opens the first paragraph, as a statblock’s entries begin with their names. */
const slots = defineSlots<{ link(props: { source: string }): VNodeChild; lead?(): VNodeChild }>()

const pieces = computed(() => parseNote(text))

function draw(piece: Piece, lead?: VNodeChild): VNodeChild {
  if (piece.type === 'element') {
    const children = piece.children.map((child) => draw(child))
    // The page has its own headings, which a note's must not compete with.
    const level = /^h(\d)$/.exec(piece.tag)?.[1]
    if (level) return h('p', { class: `heading level-${level}` }, children)
    return h(piece.tag, piece.attributes, lead ? [lead, ...children] : children)
  }
  const { type, text } = piece
  const shown =
    type === 'link' ? slots.link({ source: text }) : type === 'text' ? h(DiceText, { text }) : text
  return piece.secret ? h('mark', { class: 'secret-part', title: 'Secret' }, [shown]) : shown
}

function Blocks(): VNodeChild {
  const [first] = pieces.value
  const lead = slots.lead?.()
  const joins = first?.type === 'element' && first.tag === 'p'
  return [!joins && lead, ...pieces.value.map((piece) => draw(piece, joins && piece === first && lead))]
}
</script>

<template>
  <div class="prose"><Blocks /></div>
</template>

<style>
.prose {
  overflow-wrap: anywhere;
}
.prose > * + *,
.prose blockquote > * + * {
  margin-top: 0.6em;
}
.prose .heading {
  color: var(--heading);
  font: 700 1.08em / 1.25 var(--font-serif);
}
.prose > * + .heading {
  margin-top: 1em;
}
.prose .level-1 {
  font-size: 1.4em;
}
.prose .level-2 {
  font-size: 1.22em;
}
.prose :is(ul, ol) {
  padding-left: 1.5em;
}
.prose blockquote {
  margin-inline: 0;
  margin-bottom: 0;
  padding-left: var(--space-3);
  border-left: 3px solid var(--border-strong);
  font-style: italic;
}
.prose :is(code, pre) {
  padding: 0 var(--space-1);
  border-radius: 4px;
  background: var(--hover);
  font-size: 0.85em;
  white-space: pre-wrap;
}
.prose pre {
  margin-bottom: 0;
  padding: var(--space-2);
}
.prose hr {
  border: 0;
  border-top: 1px solid var(--border-strong);
}
.prose table {
  border-collapse: collapse;
}
.prose :is(th, td) {
  padding: 2px var(--space-2);
  border-bottom: 1px solid var(--border);
  text-align: left;
}
</style>
