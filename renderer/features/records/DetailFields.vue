<script setup lang="ts" generic="R extends AnyRecord">
import { Plus } from '@lucide/vue'
import { partition } from 'es-toolkit'
import { computed, nextTick, reactive, useTemplateRef, watch } from 'vue'
import { AppButton } from '@renderer/core/ui'
import { DETAILS, type AnyRecord, type TableName } from '@shared/campaign'
import RecordInput from './RecordInput.vue'

const { table, record, only } = defineProps<{
  table: TableName
  record: R
  /** Just the details that players may see, or just the others. */
  only?: 'public' | 'secret'
}>()

const root = useTemplateRef('root')
/** Asked for, or typed in, so that emptying a field does not take it from under the cursor. */
const opened = reactive(new Set<string>())
watch(
  () => record.id,
  () => opened.clear(),
)

const fields = computed(() => {
  const all = DETAILS[table].filter(({ players }) => !only || players === (only === 'public'))
  const [shown, folded] = partition(
    all,
    ({ key, seldom }) => !seldom || opened.has(key) || Reflect.get(record, key) !== '',
  )
  return { shown, folded }
})

async function open(key: string): Promise<void> {
  opened.add(key)
  await nextTick()
  root.value?.querySelector<HTMLElement>(`[data-detail="${key}"] textarea`)?.focus()
}
</script>

<!-- A record's details. Those that few records have are only buttons while they are blank. -->
<template>
  <div ref="root" class="details">
    <template v-for="{ key } in fields.shown" :key="key">
      <div :data-detail="key" @focusin="opened.add(key)">
        <RecordInput :table="table" :record="record" :name="key as keyof R & string" />
      </div>
      <slot :name="key" />
    </template>
    <div v-if="fields.folded.length" class="folded row gap-0">
      <AppButton
        v-for="{ key, label } in fields.folded"
        :key="key"
        class="small muted"
        variant="ghost"
        :icon="Plus"
        @click="open(key)"
        >{{ label }}</AppButton
      >
    </div>
  </div>
</template>

<style scoped>
.details {
  display: contents;
}
.folded {
  flex-wrap: wrap;
  grid-column: 1 / -1;
}
</style>
