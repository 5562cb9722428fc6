<script setup lang="ts">
import { ref, watch } from 'vue'
import ImportPreview from './ImportPreview.vue'
import type { ImportRequest } from './request'
import SourceChooser from './SourceChooser.vue'

const { request } = defineProps<{ request: ImportRequest }>()

/** Each source gets a fresh preview, even one with the same name as the last. */
const turn = ref(0)
watch(
  () => request.sources[0],
  () => turn.value++,
)
</script>

<template>
  <ImportPreview
    v-if="request.sources[0]"
    :key="turn"
    :source="request.sources[0]"
    :table="request.table"
    :waiting="request.sources.length - 1"
  />
  <SourceChooser v-else />
</template>
