<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, h, nextTick, ref, shallowRef, useTemplateRef, watch, type VNodeChild } from 'vue'
import { AppButton } from '@renderer/core/ui'
import { isElement, type Piece, type ProseElement } from '@shared/world/prose/markdown'
import { faultsOf, type NamedTable, type TableRoll } from '@shared/world/roll-tables'
import RollPopover from './RollPopover.vue'

const { element, named, draw } = defineProps<{
  element: ProseElement
  named: NamedTable
  draw: (piece: Piece) => VNodeChild
}>()

const root = useTemplateRef('root')
const open = ref(false)
const markedLines = shallowRef<number[]>([])
const faults = computed(() => faultsOf(named.table))
const isList = computed(() => element.tag !== 'table')

// A text with embeds is read again after any edit, such as logging the roll.
watch(
  () => JSON.stringify(element),
  () => (markedLines.value = []),
)

async function mark({ rows }: TableRoll): Promise<void> {
  markedLines.value = rows.map(({ line }) => line)
  await nextTick()
  root.value?.querySelector('.came-up')?.scrollIntoView({ block: 'nearest' })
}

/** The die at the head of a table rolls on the table, and not by itself. */
function rollFromHeading(event: MouseEvent): void {
  if (isList.value || !(event.target instanceof Element) || !event.target.closest('th:first-child button'))
    return
  event.stopPropagation()
  open.value = true
}

/** The parent of the rows or items, with those that came up marked. */
const drawLines = ({ tag, attributes, children }: ProseElement): VNodeChild =>
  h(
    tag,
    attributes,
    children.map((line, at) =>
      line.type === 'element' && markedLines.value.includes(at)
        ? draw({
            ...line,
            attributes: { ...line.attributes, class: `came-up ${line.attributes.class ?? ''}` },
          })
        : draw(line),
    ),
  )

const Lines = (): VNodeChild =>
  isList.value
    ? drawLines(element)
    : h(
        'table',
        element.attributes,
        element.children.map((part) => (isElement(part, 'tbody') ? drawLines(part) : draw(part))),
      )

const DrawnLink = ({ source }: { source: string }): VNodeChild =>
  draw({ type: 'link', text: source, secret: false })
</script>

<!-- A table or a list with a button that rolls on it. -->
<template>
  <div ref="root" class="rollable" :class="{ list: isList }" @click.capture="rollFromHeading">
    <div class="beside">
      <RollPopover v-model:open="open" :named="named" side="right" @rolled="mark">
        <AppButton class="roll" :icon="Dices" :label="`Roll on ${named.title}`" />
        <template #link="{ source }"><DrawnLink :source="source" /></template>
      </RollPopover>
    </div>
    <Lines />
    <p v-if="faults.length" class="faults text-warning small">{{ faults.join(' ') }}</p>
  </div>
</template>

<style>
.rollable {
  position: relative;
}
.rollable:not(.list) {
  width: fit-content;
  max-width: 100%;
  padding-right: 26px;
}
.rollable > .beside {
  position: absolute;
  inset: 0 0 0 auto;
  pointer-events: none;
}
.rollable > .beside > .button.roll {
  --control: 24px;
  position: sticky;
  top: var(--space-1);
  display: flex;
  color: var(--accent);
  pointer-events: auto;
}
/* Most lists are never rolled on, so only the one in use shows its button. */
.rollable.list > .beside > .button.roll {
  background: var(--raised);
  opacity: 0;
}
.rollable.list:hover:not(:has(.rollable:hover)) > .beside > .button.roll,
.rollable.list > .beside > .button.roll:is(:focus-visible, [aria-expanded='true']) {
  opacity: 1;
}
.rollable .came-up {
  border-radius: 3px;
  background: var(--selected);
  scroll-margin-block: var(--space-6);
}
.rollable > .faults {
  width: 0;
  min-width: 100%;
  margin-top: var(--space-1);
  font-family: var(--font-sans);
}
</style>
