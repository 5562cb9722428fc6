<script setup lang="ts">
import { computed, ref } from 'vue'
import { useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { SearchField, ViewFrame } from '@renderer/core/ui'
import { systemsOf } from '@shared/systems'
import CataloguePage from './CataloguePage.vue'
import CreditsPage from './CreditsPage.vue'
import HomebrewInspector from './HomebrewInspector.vue'
import HouseTableEditor from './HouseTableEditor.vue'
import { cataloguePageId, referencePages, searchPages } from './pages'
import ReferenceContents from './ReferenceContents.vue'
import { useSystems } from './systems-in-use'
import SystemEditor from './systems/SystemEditor.vue'
import SystemsPage from './systems/SystemsPage.vue'
import TopicPage from './TopicPage.vue'

const store = useCampaign()
const systems = useSystems()
const topic = useQueryValue('topic')
const systemId = useQueryValue('system')
const query = ref('')

const edited = computed(() => store.campaign.systems.get(systemId.value))

const listed = computed(() => referencePages(systems.value, store.rules))

/** A link may lead into a system that is not in use, or to an entry that is gone: then to its catalogue. */
const page = computed(() => {
  const all = referencePages(systemsOf(store.rules), store.rules)
  const catalogueId = `${topic.value?.split('/')[0]}/`
  return all.find(({ id }) => id === topic.value) ?? all.find(({ id }) => id === catalogueId) ?? all[0]
})
const catalogue = computed(() => (page.value && 'catalogue' in page.value ? page.value.catalogue : undefined))
const entryId = computed(() => (page.value?.type === 'entry' ? page.value.entry.id : undefined))
const homebrew = computed(() => store.campaign.homebrew.get(entryId.value))

function openBestMatch(): void {
  topic.value = searchPages(listed.value, query.value)[0]?.id ?? topic.value
}
</script>

<template>
  <SystemEditor v-if="edited" :key="edited.id" :record="edited" />
  <ViewFrame v-else title="Rules">
    <template #tools>
      <SearchField v-model="query" label="Search the rules" @keydown.enter="openBestMatch" />
    </template>
    <div class="side-by-side">
      <ReferenceContents :pages="listed" :query="query" :current="page" />
      <section
        v-if="page"
        :key="catalogue?.id ?? page.id"
        class="page scrolls"
        aria-labelledby="page-title"
        tabindex="0"
      >
        <div class="text-column stack gap-4">
          <div>
            <p class="eyebrow">{{ page.chapter }}</p>
            <h2 id="page-title">{{ catalogue?.title ?? page.title }}</h2>
          </div>
          <CataloguePage
            v-if="catalogue"
            :catalogue="catalogue"
            :current-id="entryId"
            @open="topic = cataloguePageId(catalogue, $event)"
          />
          <TopicPage v-else-if="page.type === 'topic'" :topic="page.topic" />
          <HouseTableEditor v-else-if="page.type === 'table'" :table="page.table" />
          <CreditsPage v-else-if="page.type === 'credits'" />
          <SystemsPage v-else />
        </div>
      </section>
    </div>
    <template #inspector>
      <HomebrewInspector
        v-if="catalogue && homebrew"
        :key="homebrew.id"
        :catalogue="catalogue"
        :record="homebrew"
        @close="topic = cataloguePageId(catalogue)"
      />
    </template>
  </ViewFrame>
</template>

<style scoped>
.page {
  position: relative;
  flex: 1;
  padding: var(--space-5);
  outline-offset: -2px;
}
.text-column {
  max-width: 720px;
  margin-inline: auto;
}
h2 {
  color: var(--heading);
  font-size: var(--text-xxl);
}
.text-column :deep(.prose) {
  font: 1.0625rem / 1.45 var(--font-serif);
  font-variant-numeric: lining-nums;
}
.text-column :deep(div.prose > * + *) {
  margin-top: 0.75em;
}
.text-column :deep(.prose th) {
  font-family: var(--font-sans);
}
</style>
