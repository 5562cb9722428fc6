<script setup lang="ts">
import { computed, type VNodeChild } from 'vue'
import { parseNote } from '@shared/world/prose/markdown'
import { drawPiece, type Drawing } from './draw'
import './prose.css'

const { text } = defineProps<{ text: string }>()
/** `lead` opens the first paragraph, as a statblock’s entries begin with their names. */
const slots = defineSlots<{ link(props: { source: string }): VNodeChild; lead?(): VNodeChild }>()

const pieces = computed(() => parseNote(text))
const drawing: Drawing = {
  link: (source) => slots.link({ source }),
  page: () => ({ name: '', pieces: pieces.value }),
}

function Blocks(): VNodeChild {
  const [first] = pieces.value
  const lead = slots.lead?.()
  const joins = first?.type === 'element' && first.tag === 'p'
  return [
    !joins && lead,
    ...pieces.value.map((piece) => drawPiece(piece, drawing, joins && piece === first && lead)),
  ]
}
</script>

<template>
  <div class="prose"><Blocks /></div>
</template>
