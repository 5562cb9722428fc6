<script setup lang="ts">
import { ref, watch } from 'vue'
import ImportPreview from './ImportPreview.vue'
import type { Source } from './request'
import SourceChooser from './SourceChooser.vue'

const { sources } = defineProps<{ sources: Source[] }>()

/** Each source gets a fresh preview, even one with the same name as the last. */
const turn = ref(0)
watch(
  () => sources[0],
  () => turn.value++,
)
</script>

<template>
  <ImportPreview v-if="sources[0]" :key="turn" :source="sources[0]" :waiting="sources.length - 1" />
  <SourceChooser v-else />
</template>
