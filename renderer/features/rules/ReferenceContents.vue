<script setup lang="ts">
import { Award, BookText, Library, SlidersHorizontal, Table2, Tag } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { groupBy } from '@shared/base/group-by'
import { cataloguePageId, searchPages, type ReferencePage } from './pages'

const ICONS = {
  topic: BookText,
  catalogue: Library,
  entry: Tag,
  table: Table2,
  systems: SlidersHorizontal,
  credits: Award,
}

const { pages, query, current } = defineProps<{
  pages: ReferencePage[]
  query: string
  current?: ReferencePage
}>()

const store = useCampaign()
const nav = useTemplateRef('nav')
const searching = computed(() => query.trim() !== '')

const groups = computed(() => {
  if (searching.value) return new Map([['Results', searchPages(pages, query)]])
  const listed = pages.filter(({ type }) => type !== 'entry')
  return groupBy(listed, ({ chapter }) => chapter)
})

const currentId = computed(() =>
  current?.type === 'entry' && !searching.value ? cataloguePageId(current.catalogue) : current?.id,
)

watch(
  [nav, currentId, searching],
  () =>
    searching.value || nav.value?.querySelector('[aria-current=page]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <nav ref="nav" class="contents scrolls rigid" aria-label="Rules reference">
    <details v-for="[title, members] in groups" :key="title" :open="searching || title === current?.chapter">
      <summary class="eyebrow">{{ title }}</summary>
      <RouterLink
        v-for="page in members"
        :key="page.id"
        class="item"
        :to="routeTo('topics', page.id)"
        :aria-current="page.id === currentId && 'page'"
      >
        <component :is="ICONS[page.type]" class="muted" :size="14" />
        <span class="grow">
          {{ page.title }}
          <span v-if="searching" class="muted small block">
            {{ page.chapter }}{{ page.type === 'entry' ? ` · ${page.catalogue.title}` : '' }}
          </span>
        </span>
        <span v-if="page.type === 'table'" class="muted small">
          {{ page.table.id in store.rules.house ? 'changed' : 'house' }}
        </span>
      </RouterLink>
      <p v-if="members.length === 0" class="item muted" role="status">
        Nothing in the rules has those words.
      </p>
    </details>
  </nav>
</template>

<style scoped>
.contents {
  width: clamp(210px, 19vw, 270px);
  padding: var(--space-2);
  border-right: 1px solid var(--border);
}
/* Only an open inspector leaves so little room, and the page needs it more. */
@container view (width < 480px) {
  .contents {
    display: none;
  }
}
summary {
  padding: var(--space-2);
}
.item {
  padding-block: 3px;
  line-height: 1.25;
}
</style>
