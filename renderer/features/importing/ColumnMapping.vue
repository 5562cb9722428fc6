<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { SelectField } from '@renderer/core/ui'
import type { TableLayout } from '@shared/exchange/import'
import { compareText } from '@shared/base/text'

const { layout, corrections = {} } = defineProps<{
  layout: TableLayout
  corrections?: Record<string, string>
}>()
const emit = defineEmits<{ correct: [corrections: Record<string, string>] }>()

const store = useCampaign()

/** A system's stats are offered if the campaign uses it, or the file plainly does. */
const options = computed(() => {
  const matched = layout.targets.filter(({ value }) => layout.columns.some(({ target }) => target === value))
  const evident = matched.flatMap(({ systems = [] }) => (new Set(systems).size === 1 ? systems : []))
  const wanted = new Set([...store.campaign.settings.systems, ...evident])
  const isOffered = (target: (typeof matched)[number]): boolean =>
    matched.includes(target) || (target.systems?.some((id) => wanted.has(id)) ?? true)
  return [
    { value: 'custom', label: 'Keep as a custom field' },
    { value: 'skip', label: 'Leave out' },
    ...layout.targets.filter(isOffered).sort((a, b) => compareText(a.label, b.label)),
  ]
})

/** The newest correction goes last, so that it wins a column that an earlier one had. */
function correct(header: string, target: string): void {
  const earlier = Object.entries(corrections).filter(([other]) => other !== header)
  emit('correct', Object.fromEntries([...earlier, [header, target]]))
}
</script>

<template>
  <section class="stack gap-1 rigid" aria-label="Columns">
    <h3 class="eyebrow">Columns</h3>
    <ul class="plain-list line-above scrolls">
      <li v-for="{ header, target, sample } in layout.columns" :key="header" class="line-below">
        <div class="source">
          <p class="truncate" :title="header">{{ header }}</p>
          <p class="truncate muted small">{{ sample || '—' }}</p>
        </div>
        <SelectField
          :label="`Column ${header}`"
          hide-label
          :model-value="target"
          :options="options"
          @update:model-value="correct(header, $event)"
        />
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  width: min(320px, 28%);
}
li {
  display: grid;
  grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
  align-items: center;
  gap: var(--space-2);
  padding: 2px var(--space-1) 2px 0;
}
.source {
  line-height: 1.3;
}
</style>
