<script setup lang="ts" generic="T extends { id: string; name: string; kind?: string }">
import { nextTick, ref, useTemplateRef } from 'vue'
import { RecordPicker } from '@renderer/core/ui'

const { records } = defineProps<{ label: string; records: readonly T[] }>()
const emit = defineEmits<{ add: [record: T] }>()

const root = useTemplateRef('root')
const added = ref(0)

const find = (id: string | null): T | undefined => records.find((record) => record.id === id)

async function add(id: string | null): Promise<void> {
  const record = find(id)
  if (!record) return
  emit('add', record)
  added.value++
  await nextTick()
  root.value?.querySelector('input')?.focus()
}
</script>

<!-- A picker that empties itself after each pick, ready for the next. -->
<template>
  <div ref="root">
    <RecordPicker
      :key="added"
      :label="label"
      hide-label
      :placeholder="`${label}…`"
      :records="records"
      :detail="(id) => find(id)?.kind ?? ''"
      :model-value="null"
      @update:model-value="add"
    />
  </div>
</template>
