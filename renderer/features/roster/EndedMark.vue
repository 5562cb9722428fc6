<script setup lang="ts">
import { Skull } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import { endOf } from '@shared/rules'

defineProps<{ being: Being }>()
</script>

<template>
  <span v-if="being.ended" class="ended chip rigid strong"
    ><Skull :size="12" />{{ upperFirst(endOf(being)) }}</span
  >
</template>

<style scoped>
.ended {
  background: color-mix(in srgb, var(--danger) 14%, var(--surface));
  color: var(--text);
}
</style>
