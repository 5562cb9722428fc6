<script setup lang="ts">
import { computed } from 'vue'
import { MASK_FRAME, SIGIL_SIDE, type Sigil } from '@shared/base/sigil'

const { bare } = defineProps<{
  sigil: Sigil
  /** Without the border, which a small one has no room for. */ bare?: boolean
}>()

const viewBox = computed(() => {
  const { from, side } = bare ? MASK_FRAME : { from: 0, side: SIGIL_SIDE }
  return `${from} ${from} ${side} ${side}`
})
</script>

<template>
  <svg
    class="sigil"
    :viewBox="viewBox"
    :style="{ color: `light-dark(${sigil.ink}, ${sigil.glow})` }"
    fill="currentColor"
  >
    <path v-if="!bare" :d="sigil.border" opacity="0.7" />
    <path :d="sigil.mask" />
  </svg>
</template>
