<script setup lang="ts">
import { Drama } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'
import { routeToTab, TABS } from './tabs'

const router = useRouter()

useCommands(
  'Table',
  TABS.map(({ value, command }) => ({
    id: `table.${value}`,
    label: command,
    icon: Drama,
    run: () => router.push(routeToTab(value)),
  })),
)
</script>

<template>
  <slot />
</template>
