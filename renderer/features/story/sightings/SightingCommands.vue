<script setup lang="ts">
import { Eye } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'
import { routeToSightings } from './route'

const router = useRouter()

useCommands('Story', [
  { id: 'story.away', label: 'While you were away', icon: Eye, run: () => router.push(routeToSightings()) },
])
</script>

<template>
  <slot />
</template>
