<script setup lang="ts">
import { Grid3x3 } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'

const router = useRouter()
const run = (): unknown => router.push('/veil?tab=forecast')

useCommands('Readings', [{ id: 'veil.forecast', label: 'Forecast the Veil', icon: Grid3x3, run }])
</script>

<template>
  <slot />
</template>
