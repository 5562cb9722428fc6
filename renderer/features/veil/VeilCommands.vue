<script setup lang="ts">
import { CalendarDays, Grid3x3 } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'

const router = useRouter()
const open = (tab: string) => (): unknown => router.push({ path: '/veil', query: { tab } })

useCommands('Veil', [
  { id: 'veil.forecast', label: 'Forecast the Veil', icon: Grid3x3, run: open('forecast') },
  { id: 'veil.calendar', label: 'Calendar and events', icon: CalendarDays, run: open('calendar') },
])
</script>

<template>
  <slot />
</template>
