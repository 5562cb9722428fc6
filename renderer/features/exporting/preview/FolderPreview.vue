<script setup lang="ts">
import { computed, ref } from 'vue'
import RecordPicker from '@renderer/core/ui/fields/RecordPicker.vue'
import type { Folder } from '@shared/exchange/export'
import { counted } from '@shared/base/text'
import FilePreview from './FilePreview.vue'

const { folder } = defineProps<{ folder: Folder }>()

const picked = ref<string | null>(null)
const files = computed(() => [...folder.keys()].map((path) => ({ id: path, name: path })))
const path = computed(
  () => (picked.value && folder.has(picked.value) ? picked.value : files.value[0]?.id) ?? '',
)
</script>

<template>
  <div class="files row">
    <RecordPicker
      class="grow"
      label="File"
      hide-label
      required
      :records="files"
      :model-value="path"
      @update:model-value="picked = $event"
    />
    <span class="muted small">{{ counted(folder.size, 'file') }}</span>
  </div>
  <FilePreview :content="folder.get(path) ?? ''" :extension="path.split('.').at(-1) ?? ''" />
</template>

<style scoped>
.files {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--border);
}
</style>
