<script setup lang="ts">
import { Check, ChevronDown, Dot } from '@lucide/vue'
import { computed } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { useSystems } from '@renderer/features/rules'
import { AppButton, AppMenu } from '@renderer/core/ui'
import { ALL_SYSTEMS, useScene } from './scene-store'

const scene = useScene()
const inUse = useSystems()

const choices = computed(() =>
  [...inUse.value, { id: ALL_SYSTEMS, name: 'All' }].map(({ id, name }) => ({
    id,
    label: name,
    icon: id === scene.shownId ? Check : Dot,
    run: () => (scene.shownId = id),
  })),
)

useCommands('Table', () =>
  choices.value.map(({ id, label, run }) => ({
    id: `table.rules-${id}`,
    label: `Rules at the table: ${label}`,
    run,
  })),
)
</script>

<template>
  <AppMenu v-if="inUse.length > 1" :items="choices" align="end">
    <AppButton>
      <span class="muted">Rules:</span> {{ choices.find(({ id }) => id === scene.shownId)?.label }}
      <ChevronDown :size="14" />
    </AppButton>
  </AppMenu>
</template>
