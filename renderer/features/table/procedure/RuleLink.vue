<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { routeTo } from '@renderer/core/navigation'

defineProps<{ topic?: string }>()
</script>

<template>
  <RouterLink v-if="topic" class="rule row small gap-1 rigid" :to="routeTo('topics', topic)"
    ><BookOpen :size="14" />Read the rule</RouterLink
  >
</template>

<style scoped>
.rule {
  min-height: 24px;
}
</style>
