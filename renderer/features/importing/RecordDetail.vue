<script setup lang="ts">
import { computed } from 'vue'
import { StatblockView } from '@renderer/features/statblock'
import { SelectField } from '@renderer/core/ui'
import { NOUNS, type Campaign, type Id } from '@shared/campaign'
import type { PlannedRecord, Recognition, Resolution } from '@shared/exchange/import'
import { findBeing } from '@shared/rules'
import { statblockOf } from '@shared/systems'
import ConflictChoice from './ConflictChoice.vue'
import { changedLines } from './changed-lines'
import { changesIn, describeNamesake, secretPartsOf } from './describe'
import PreviewProse from './PreviewProse.vue'
import SystemChoice from './SystemChoice.vue'

/** `after` is the campaign as the import would leave it. */
const { record, before, after, showsStatblock } = defineProps<{
  record: PlannedRecord
  before: Campaign
  after: Campaign
  showsStatblock: boolean
  recognition?: Recognition
}>()
const emit = defineEmits<{
  chooseSystem: [system: string]
  identify: [identities: Record<string, Id | null>]
  resolve: [resolutions: Record<string, Resolution>]
}>()

const identities = computed(() => [
  { value: null, label: `A new ${NOUNS[record.table]}` },
  ...(record.identity?.namesakes ?? []).map((id) => ({
    value: id,
    label: `The same as ${describeNamesake(before, record.table, id)}`,
  })),
])
const changes = computed(() =>
  changesIn(before, after, record).map((change) => ({ ...change, passages: changedLines(change) })),
)
const secretParts = computed(() => secretPartsOf(after, record))
const statblock = computed(() => {
  const being = showsStatblock && findBeing(after, record.id)
  return being ? statblockOf(after, being) : null
})

function identify(id: Id | null): void {
  if (record.identity) emit('identify', { [record.identity.key]: id })
}
</script>

<template>
  <div
    class="detail scrolls rigid"
    :class="{ wide: record.conflicts?.length }"
    role="region"
    aria-label="As it was read"
    tabindex="0"
  >
    <SystemChoice v-if="recognition" :recognition="recognition" @choose="emit('chooseSystem', $event)" />
    <SelectField
      v-if="record.identity"
      :label="`This ${record.name} is`"
      :hint="record.action === 'add' ? 'If it has only moved, choose the one that it was.' : undefined"
      :model-value="record.identity.same"
      :options="identities"
      @update:model-value="identify"
    />
    <section v-if="record.conflicts?.length" aria-label="Conflicts">
      <h3 class="eyebrow">Conflicts</h3>
      <ConflictChoice
        v-for="conflict in record.conflicts"
        :key="conflict.key"
        :conflict="conflict"
        @resolve="emit('resolve', { [conflict.key]: $event })"
      />
    </section>
    <section v-if="changes.length > 0" aria-label="What changes">
      <h3 class="eyebrow">What changes</h3>
      <dl class="line-above">
        <div v-for="(change, index) in changes" :key="index">
          <dt class="small strong">{{ change.label }}</dt>
          <template v-for="(passage, at) in change.passages" :key="at">
            <dd v-if="passage.before" class="muted">
              <span class="small">Was</span><del>{{ passage.before }}</del>
            </dd>
            <dd class="now">
              <span class="small muted">{{ change.before && !passage.before ? 'New' : 'Now' }}</span><ins>{{
                passage.after || '—'
              }}</ins>
            </dd>
          </template>
        </div>
      </dl>
    </section>
    <section v-if="secretParts.length > 0" class="stack gap-2" aria-label="Secret parts">
      <h3 class="eyebrow">Secret parts</h3>
      <PreviewProse v-for="(part, index) in secretParts" :key="index" class="part secret-part" :text="part" />
    </section>
    <StatblockView v-if="statblock" :statblock="statblock" :prose="PreviewProse" />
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
.wide {
  width: min(480px, 40%);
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
.now + dd {
  margin-top: var(--space-2);
}
.part {
  padding: var(--space-1) var(--space-2);
}
.part :deep(.secret-part) {
  border: 0;
  background: none;
}
del,
ins {
  text-decoration: none;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}
</style>
