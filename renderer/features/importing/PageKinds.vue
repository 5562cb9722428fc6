<script setup lang="ts">
import { Folder, Hash } from '@lucide/vue'
import { computed, ref } from 'vue'
import { CheckField, SearchField, SelectField } from '@renderer/core/ui'
import { counted, fold } from '@shared/base/text'
import { PAGE_TABLES, type PageChoice, type PageTable } from '@shared/campaign'
import type { PageGroup } from '@shared/exchange/import'

/** The search box finds the rest. */
const MOST_SHOWN = 150
const FEW = 12
const DEEPEST_INDENT = 4

const LABELS: Record<PageTable, string> = {
  locations: 'Locations',
  spirits: 'Spirits',
  mortals: 'Mortals',
  courts: 'Courts',
  sessions: 'Sessions',
  notes: 'Notes',
}

const { groups } = defineProps<{ groups: PageGroup[] }>()
const choices = defineModel<PageChoice[]>('choices', { required: true })
const asNotes = defineModel<boolean>('asNotes', { required: true })

const query = ref('')
const found = computed(() => groups.filter(({ name }) => fold(name).includes(fold(query.value))))

const isFor = (group: PageGroup, { by, name }: PageChoice): boolean => by === group.by && name === group.name
const chosenFor = (group: PageGroup): PageTable | null =>
  choices.value.find((choice) => isFor(group, choice))?.becomes ?? null

const titleOf = ({ by, name }: PageGroup): string =>
  name ? `Pages ${by === 'tag' ? 'tagged' : 'in'} ${name}` : 'All pages'

/** A search shows whole paths, since the folders around what it finds are not listed. */
const stepsOf = ({ name }: PageGroup): string[] => (query.value ? [name] : name.split('/'))

/** With no choice of its own, a group shows what its pages become all the same. */
function optionsFor(group: PageGroup): { value: PageTable | null; label: string }[] {
  const [table = 'notes', other] = group.tables
  const proposed = chosenFor(group) ? 'As proposed' : `${other ? 'Mixed' : LABELS[table]} (proposed)`
  return [{ value: null, label: proposed }, ...PAGE_TABLES.map((value) => ({ value, label: LABELS[value] }))]
}

function choose(group: PageGroup, becomes: PageTable | null): void {
  const others = choices.value.filter((choice) => !isFor(group, choice))
  choices.value = becomes ? [...others, { by: group.by, name: group.name, becomes }] : others
}
</script>

<template>
  <section class="stack gap-2 rigid" aria-label="What the pages become">
    <h3 class="eyebrow">What the pages become</h3>
    <SearchField v-if="groups.length > FEW" v-model="query" label="Find a folder or tag" />
    <ul class="plain-list line-above scrolls grow">
      <li v-for="group in found.slice(0, MOST_SHOWN)" :key="titleOf(group)" class="line-below">
        <p
          class="row gap-1"
          :title="`${titleOf(group)}: ${counted(group.pages, 'page')}`"
          :style="{ '--depth': Math.min(stepsOf(group).length - 1, DEEPEST_INDENT) }"
        >
          <component :is="group.by === 'tag' ? Hash : Folder" :size="14" class="muted rigid" />
          <span class="truncate">{{ stepsOf(group).at(-1) || 'All pages' }}</span>
          <span class="muted small rigid">{{ group.pages }}</span>
        </p>
        <SelectField
          :label="titleOf(group)"
          hide-label
          :disabled="asNotes"
          :model-value="asNotes ? 'notes' : chosenFor(group)"
          :options="optionsFor(group)"
          @update:model-value="choose(group, $event)"
        />
      </li>
      <li v-if="found.length > MOST_SHOWN" class="muted small rest">
        Search to see the other {{ found.length - MOST_SHOWN }}.
      </li>
      <li v-else-if="found.length === 0" class="muted small rest">No folder or tag has that in its name.</li>
    </ul>
    <CheckField v-model="asNotes" label="Keep every page a note" />
  </section>
</template>

<style scoped>
section {
  width: min(350px, 35%);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 172px;
  align-items: center;
  gap: var(--space-2);
  padding: 2px var(--space-1) 2px 0;
}
li > p {
  padding-left: calc(var(--depth) * var(--space-2));
}
.rest {
  display: block;
  padding-top: var(--space-2);
}
</style>
