<script setup lang="ts">
import { ref, watch } from 'vue'
import type { ProjectedPicture } from '@shared/players/projection/messages'

const { picture } = defineProps<{ picture: ProjectedPicture; description: string }>()

const url = ref<string>()
watch(
  () => picture.serial,
  (_serial, _before, onCleanup) => {
    const made = URL.createObjectURL(new Blob([picture.bytes], { type: picture.type }))
    url.value = made
    onCleanup(() => URL.revokeObjectURL(made))
  },
  { immediate: true },
)
</script>

<template>
  <img :src="url" :alt="description" draggable="false" />
</template>

<style scoped>
img {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
}
</style>
