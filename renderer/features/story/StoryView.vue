<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useCampaign } from '@renderer/core/storage'
import { SegmentedControl, ViewFrame } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { PAGES } from './pages'

const store = useCampaign()
const route = useRoute()
const router = useRouter()

const page = computed(
  () =>
    PAGES.find(({ value }) => value === route.query.tab) ??
    PAGES.find(({ nouns }) => nouns.some((noun) => route.query[noun])) ??
    PAGES[0],
)
const open = (tab: string): unknown => router.replace({ query: { tab } }).catch(showError)
</script>

<template>
  <ViewFrame title="Story">
    <template #tools>
      <SegmentedControl :model-value="page.value" label="Page" :options="PAGES" @update:model-value="open" />
    </template>
    <component :is="page.component" :key="`${store.id}/${page.value}`" />
  </ViewFrame>
</template>
