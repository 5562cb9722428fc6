<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed } from 'vue'
import { ProgressBar } from '@renderer/core/ui'
import { task } from './task'

const isSlow = refDebounced(
  computed(() => task.value !== null),
  400,
)
</script>

<template>
  <aside v-if="task && isSlow" class="task floating padded" aria-label="Work in progress">
    <ProgressBar :label="task.label" :on-cancel="task.cancel" />
  </aside>
</template>

<style scoped>
.task {
  position: fixed;
  top: 60px;
  left: 50%;
  width: 420px;
  translate: -50%;
}
</style>
