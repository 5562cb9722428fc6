<script setup lang="ts">
import type { Picture } from '@renderer/core/cartography'
import { AppButton, ProgressBar } from '@renderer/core/ui'
import MapNotice from './MapNotice.vue'

defineProps<{ picture: Picture | null }>()
defineEmits<{ retry: [] }>()
</script>

<template>
  <MapNotice v-if="picture?.status.failure">
    <p role="alert">{{ picture.status.failure }}</p>
    <AppButton @click="$emit('retry')">Try again</AppButton>
  </MapNotice>
  <MapNotice v-else-if="picture && !picture.status.ready" class="waiting">
    <ProgressBar label="Preparing the image" :value="picture.status.done" @cancel="picture.close()" />
  </MapNotice>
</template>

<style scoped>
/* Most images are ready before it would be worth showing. */
.waiting {
  animation: appear var(--quick) 0.4s backwards;
}
</style>
