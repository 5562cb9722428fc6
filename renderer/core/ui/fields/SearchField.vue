<script setup lang="ts">
import { Search } from '@lucide/vue'

defineProps<{ label: string }>()
const model = defineModel<string>({ required: true })
</script>

<template>
  <div class="search">
    <Search :size="14" class="muted" />
    <input v-model="model" class="input" type="search" :aria-label="label" :placeholder="label" />
  </div>
</template>

<style scoped>
.search {
  position: relative;
  min-width: 0;
}
svg {
  position: absolute;
  top: 7px;
  left: 8px;
  pointer-events: none;
}
input {
  padding-left: 28px;
}
</style>
