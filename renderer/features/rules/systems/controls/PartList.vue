<script setup lang="ts" generic="Part extends { key: string; label: string }">
import { TriangleAlert } from '@lucide/vue'
import { useEditor } from '../editor'
import OrderedRows from '../../forms/OrderedRows.vue'

const { path } = defineProps<{
  label: string
  /** Where the parts are in the definition, as its problems name them. */
  path: string
  /** What a closed part says beside its name. */
  summary: (part: Part) => string
  onRemove?: (part: Part) => void
}>()
const parts = defineModel<Part[]>({ required: true })

const editor = useEditor()
const pathOf = ({ key }: Part): string => `${path}.${key}`
const problemOf = (part: Part): string | undefined => editor.problemAt(pathOf(part))
const isOpen = (part: Part): boolean => editor.opened.value === pathOf(part)
</script>

<!-- A line for each part of a system. One at a time opens, to show the inputs in the slot. -->
<template>
  <OrderedRows v-model="parts" :label="label" :name-of="(part) => part.label" :on-remove="onRemove">
    <template #default="{ item }">
      <button
        type="button"
        class="item grow"
        :aria-expanded="isOpen(item)"
        @click="editor.opened.value = isOpen(item) ? null : pathOf(item)"
      >
        <span class="name serif truncate">{{ item.label || item.key }}</span>
        <TriangleAlert v-if="problemOf(item)" class="text-danger" :size="14" />
        <span v-if="problemOf(item) && !isOpen(item)" class="small grow truncate text-danger">
          {{ problemOf(item) }}
        </span>
        <span v-else class="small grow truncate muted">{{ summary(item) }}</span>
      </button>
    </template>
    <template #below="{ item }">
      <div v-if="isOpen(item)" class="inputs card stack gap-3 padded" role="group" :aria-label="item.label">
        <slot :part="item" :path="pathOf(item)" />
      </div>
    </template>
  </OrderedRows>
</template>

<style scoped>
.item[aria-expanded='true'] {
  background: var(--selected);
}
.name {
  min-width: 28%;
  max-width: 60%;
  font-size: var(--text-lg);
  font-weight: 500;
}
.inputs :deep(.columns) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
  gap: var(--space-2);
}
.inputs {
  margin: var(--space-1) 0 var(--space-3) 22px;
}
</style>
