<script setup lang="ts" generic="T extends LinkedTable">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { RecordPicker } from '@renderer/core/ui'
import { describeTarget } from '@renderer/features/notes'
import { recordsOf, type RefTo } from '@shared/campaign'
import { addressOf, type LinkedTable } from '@shared/world/prose'

const { tables, except = [] } = defineProps<{
  label: string
  tables: readonly T[]
  /** Not offered. */
  except?: readonly RefTo<LinkedTable>[]
}>()
const chosen = defineModel<RefTo<T> | null>({ default: null })

const store = useCampaign()
const choices = computed(() => {
  const left = new Set(except.map(addressOf))
  const all = tables.flatMap((table) =>
    recordsOf<LinkedTable>(store.campaign, table).map(({ id, name }) => ({
      id: addressOf({ table, id }),
      name,
      ref: { table, id },
    })),
  )
  return new Map(all.filter(({ id }) => !left.has(id)).map((choice) => [choice.id, choice]))
})

const refAt = (address: string | null): RefTo<T> | null =>
  (address && choices.value.get(address)?.ref) || null

function detail(address: string): string {
  const ref = refAt(address)
  return ref ? describeTarget(store.campaign, ref) : ''
}
</script>

<!-- Picks a record from any of several tables. -->
<template>
  <RecordPicker
    :label="label"
    :records="choices"
    :detail="detail"
    :model-value="chosen && addressOf(chosen)"
    @update:model-value="chosen = refAt($event)"
  />
</template>
