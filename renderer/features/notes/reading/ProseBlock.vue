<script setup lang="ts">
import { computed, nextTick, provide, ref, useTemplateRef, watch, type VNodeChild } from 'vue'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { sameTarget } from '@shared/world/prose'
import { parseNote, startOfSection, withEmbeds, type Pages, type Piece } from '@shared/world/prose/markdown'
import { drawPiece, type Drawing } from './draw'
import { SCROLL_TO, sought, useProseOwner } from './owner'
import './prose.css'
import { scrollToPart } from './scroll'

const props = defineProps<{
  text: string
  /** What embeds show. Without it they are links. */
  pages?: Pages
  /** The link to the record whose notes these are. */
  own?: string
  toggleOf?: Drawing['toggleOf']
}>()
/** `lead` opens the first paragraph, as a statblock’s entries begin with their names. */
const slots = defineSlots<{
  link(props: { source: string }): VNodeChild
  tag?(props: { name: string }): VNodeChild
  statblock?(): VNodeChild
  lead?(): VNodeChild
}>()

const root = useTemplateRef('root')
const owner = useProseOwner()
const written = computed(() => parseNote(props.text))

/** Any edit to the campaign fills the embeds again, and only a page that changed is read again. */
const filled = computed<{ pieces: Piece[]; read: Map<string, Piece[]> }>((before) => {
  const read = new Map<string, Piece[]>()
  function parse(text: string): Piece[] {
    const pieces = before?.read.get(text) ?? parseNote(text)
    read.set(text, pieces)
    return pieces
  }
  const { pages, own } = props
  return { pieces: pages ? withEmbeds(written.value, pages, { own, parse }) : written.value, read }
})
const pieces = computed(() => filled.value.pieces)

const scrolledTo = ref('')

async function scrollTo(heading: string): Promise<void> {
  scrolledTo.value = heading
  await nextTick()
  scrollToPart(root.value?.querySelector('[data-sought]'))
}
provide(SCROLL_TO, (heading) => void scrollTo(heading).catch(showError))

watch(
  [sought, root],
  ([link]) => {
    if (!link || !root.value || !owner.value || !sameTarget(link.target, owner.value)) return
    if (!startOfSection(pieces.value, link.heading)) return
    sought.value = null
    scrollTo(link.heading).catch(showError)
  },
  { flush: 'post' },
)

function Blocks(): VNodeChild {
  const drawing: Drawing = {
    link: (source) => slots.link({ source }),
    tag: (name) => slots.tag?.({ name }) ?? `#${name}`,
    page: { name: owner.value?.name ?? '', pieces: pieces.value },
    statblock: slots.statblock,
    toggleOf: props.toggleOf,
    marked: scrolledTo.value ? startOfSection(pieces.value, scrolledTo.value) : undefined,
  }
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
  <div ref="root" class="prose"><Blocks /></div>
</template>
