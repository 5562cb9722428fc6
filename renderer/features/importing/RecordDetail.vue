<script setup lang="ts">
import { computed } from 'vue'
import { StatblockView } from '@renderer/features/statblock'
import { SelectField } from '@renderer/core/ui'
import { NOUNS, type Campaign, type Id } from '@shared/campaign'
import { valueChanges } from '@shared/exchange'
import type { PlannedRecord } from '@shared/exchange/import'
import { statblockOf } from '@shared/systems'
import { describeNamesake } from './describe'

/** `after` is the campaign as the import would leave it. */
const { record, before, after, showsStatblock } = defineProps<{
  record: PlannedRecord
  before: Campaign
  after: Campaign
  showsStatblock: boolean
}>()
const emit = defineEmits<{ identify: [identities: Record<string, Id | null>] }>()

const identities = computed(() => [
  { value: null, label: `A new ${NOUNS[record.table]}` },
  ...(record.identity?.namesakes ?? []).map((id) => ({
    value: id,
    label: `The same as ${describeNamesake(before, record.table, id)}`,
  })),
])
const changes = computed(() =>
  record.action === 'update' ? valueChanges(before, after, record.table, record.id) : [],
)
const statblock = computed(() => {
  const spirit = showsStatblock && after.spirits.get(record.id)
  return spirit ? statblockOf(after, spirit) : null
})

function identify(id: Id | null): void {
  if (record.identity) emit('identify', { [record.identity.key]: id })
}
</script>

<template>
  <div class="detail scrolls rigid" role="region" aria-label="As it was read" tabindex="0">
    <SelectField
      v-if="record.identity"
      :label="`This ${record.name} is`"
      :hint="record.action === 'add' ? 'If it has only moved, choose the one that it was.' : undefined"
      :model-value="record.action === 'add' ? null : record.id"
      :options="identities"
      @update:model-value="identify"
    />
    <section v-if="changes.length > 0" aria-label="What changes">
      <h3 class="eyebrow">What changes</h3>
      <dl class="line-above">
        <div v-for="(change, index) in changes" :key="index">
          <dt class="small strong">{{ change.label }}</dt>
          <dd v-if="change.before" class="muted">
            <span class="small">Was</span><del>{{ change.before }}</del>
          </dd>
          <dd>
            <span class="small muted">Now</span><ins>{{ change.after || '—' }}</ins>
          </dd>
        </div>
      </dl>
    </section>
    <StatblockView v-if="statblock" :statblock="statblock" />
  </div>
</template>

<style scoped>
.detail {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-rows: max-content;
  gap: var(--space-3);
  width: min(380px, 32%);
}
dl {
  margin: var(--space-1) 0 0;
}
dl > div {
  padding: var(--space-1) 0;
  border-bottom: 1px solid var(--border);
}
dd {
  display: grid;
  grid-template-columns: 36px minmax(0, 1fr);
  align-items: baseline;
}
del,
ins {
  text-decoration: none;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
