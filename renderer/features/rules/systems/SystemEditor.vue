<script setup lang="ts">
import { ArrowLeft, Copy, Download, Ellipsis, Trash2, TriangleAlert } from '@lucide/vue'
import { computed, onMounted, useTemplateRef } from 'vue'
import { saveSystem } from '@renderer/features/campaigns'
import { justMade, useQueryValue } from '@renderer/core/navigation'
import { AppButton, AppMenu, NameField, SegmentedControl, ViewFrame, type MenuItem } from '@renderer/core/ui'
import type { SystemDefinition } from '@shared/campaign'
import type { Side } from '@shared/systems/defined'
import { useSystemActions } from './actions'
import { Editor, provideEditor } from './editor'
import LookupsTab from './LookupsTab.vue'
import LoreTab from './LoreTab.vue'
import PlayTab from './play/PlayTab.vue'
import StatblockTab from './sheet/StatblockTab.vue'
import StrengthTab from './StrengthTab.vue'
import SystemPreview from './SystemPreview.vue'

/** `parts` are the paths that a tab edits; `sideParts` are those within the spirit's or the mortal's half. */
const TABS = [
  { value: 'statblock', label: 'Statblock', page: StatblockTab, sideParts: ['fields'] },
  { value: 'play', label: 'Pools and rolls', page: PlayTab, sideParts: ['pools', 'rolls'] },
  { value: 'tables', label: 'Look-ups', page: LookupsTab, parts: ['tables'] },
  { value: 'strength', label: 'Strength', page: StrengthTab, parts: ['strength'] },
  { value: 'lore', label: 'Kinds and powers', page: LoreTab, parts: ['kinds', 'powers'] },
] as const

const { record } = defineProps<{ record: SystemDefinition }>()

const actions = useSystemActions()
const [tabId, sideId] = [useQueryValue('tab'), useQueryValue('side')]
const page = useTemplateRef('page')

const tab = computed(() => TABS.find(({ value }) => value === tabId.value) ?? TABS[0])
const side = computed((): Side =>
  'sideParts' in tab.value && sideId.value === 'mortal' ? 'mortal' : 'spirit',
)
const editor = provideEditor(
  new Editor(
    () => record,
    () => side.value,
  ),
)

const markOf = (paths: readonly string[]): typeof TriangleAlert | undefined =>
  paths.some((path) => editor.problemAt(path)) ? TriangleAlert : undefined

const pathsOf = (each: (typeof TABS)[number], sides: Side[]): readonly string[] =>
  'parts' in each ? each.parts : sides.flatMap((one) => each.sideParts.map((part) => `${one}.${part}`))

const tabs = computed(() =>
  TABS.map((each) => ({ ...each, icon: markOf(pathsOf(each, ['spirit', 'mortal'])) })),
)
const sides = computed(() => [
  { value: 'spirit', label: 'Spirits', icon: markOf(pathsOf(tab.value, ['spirit'])) },
  { value: 'mortal', label: 'Mortals', icon: markOf(pathsOf(tab.value, ['mortal'])) },
])

const menu: MenuItem[] = [
  { label: 'Make a copy', icon: Copy, run: () => actions.start(record) },
  { label: 'Delete the system', icon: Trash2, danger: true, run: () => actions.discard(record) },
]

onMounted(() => {
  if (justMade.value !== record.id) return
  page.value?.querySelector('textarea')?.select()
  justMade.value = null
})
</script>

<template>
  <ViewFrame title="Rules">
    <template #tools>
      <AppButton variant="ghost" :icon="ArrowLeft" @click="actions.close">All systems</AppButton>
    </template>
    <template #actions>
      <AppButton :icon="Download" @click="saveSystem(record)">Save as a file…</AppButton>
      <AppMenu :items="menu" align="end">
        <AppButton variant="plain" :icon="Ellipsis" label="More for this system" />
      </AppMenu>
    </template>
    <div ref="page" class="page page-padding stack gap-4">
      <div class="stack">
        <div class="row">
          <NameField
            v-model="editor.system.name"
            class="title grow"
            label="Name of the system"
            hide-label
            look="title"
          />
          <SegmentedControl
            v-if="'sideParts' in tab"
            label="Whose sheet"
            :options="sides"
            :model-value="side"
            @update:model-value="sideId = $event"
          />
        </div>
        <SegmentedControl
          label="Part of the system"
          :options="tabs"
          :model-value="tab.value"
          @update:model-value="tabId = $event"
        />
      </div>
      <component :is="tab.page" :key="side" />
    </div>
    <template #inspector><SystemPreview /></template>
  </ViewFrame>
</template>

<style scoped>
.page {
  width: 100%;
  max-width: 760px;
  margin-inline: auto;
}
.title {
  margin-left: calc(-1 * var(--space-2) - 1px);
}
.title :deep(.input) {
  font-size: 1.75rem;
}
.page :deep(.segments svg) {
  color: var(--danger);
}
</style>
