<script setup lang="ts">
import { computed, inject } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { linkTo, readLink } from '@shared/world/prose'
import { embedsFrom, withTickToggled, type Tick } from '@shared/world/prose/markdown'
import EmbeddedStatblock from './EmbeddedStatblock.vue'
import { IN_STATBLOCK, useProseOwner } from './owner'
import ProseBlock from './ProseBlock.vue'
import WrittenLink from './WrittenLink.vue'

/** With `@rewrite`, the text's own boxes tick. */
const { text, onRewrite } = defineProps<{ text: string; onRewrite?: (text: string) => void }>()

const store = useCampaign()
const owner = useProseOwner()
const inStatblock = inject(IN_STATBLOCK, false)
const pages = computed(() => (inStatblock ? undefined : embedsFrom(store.campaign, store.links().names)))

const own = computed(() => {
  const record = owner.value && store.campaign[owner.value.table].get(owner.value.id)
  return owner.value && record && 'notes' in record && record.notes === text
    ? linkTo(owner.value, store.links().names)
    : ''
})

function toggleEmbedded(page: string, tick: Tick): void {
  const { target } = readLink(page, store.links().names)
  const notes = withTickToggled(pages.value?.(page)?.text ?? '', tick)
  if (target) store.edit('Edit notes', (draft) => draft.update(target.table, target.id, { notes }))
}

function toggleOf(tick: Tick): (() => void) | undefined {
  const { page } = tick
  return page ? () => toggleEmbedded(page, tick) : onRewrite && (() => onRewrite(withTickToggled(text, tick)))
}
</script>

<!-- What the GM wrote, with links that lead somewhere and dice that roll. The slot opens the first paragraph. -->
<template>
  <ProseBlock :text="text" :pages="pages" :own="own" :toggle-of="toggleOf">
    <template #lead><slot /></template>
    <template #link="{ source }"><WrittenLink :source="source" /></template>
    <template #tag="{ name }">
      <RouterLink class="inline-tag" :to="{ path: '/notes', query: { tag: name } }" :aria-current="undefined"
        >#{{ name }}</RouterLink
      >
    </template>
    <template #statblock><EmbeddedStatblock /></template>
  </ProseBlock>
</template>
