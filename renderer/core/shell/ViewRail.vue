<script setup lang="ts">
import { Keyboard } from '@lucide/vue'
import { partition } from 'es-toolkit'
import { useRouter } from 'vue-router'
import { describeShortcut, runCommand, useCommands } from '@renderer/core/commands'
import type { View } from '@renderer/core/navigation'
import AppButton from '@renderer/core/ui/AppButton.vue'
import { views } from './features'
import { lastVisited } from './router'

const emit = defineEmits<{ go: [] }>()

const router = useRouter()
const [minor, main] = partition(views, (view) => view.minor === true)

const address = ({ id }: View): string => lastVisited.value[id] ?? `/${id}`
const shortcut = ({ digit }: View): string => `alt+${digit}`

function go(view: View): Promise<unknown> {
  emit('go')
  return router.push(address(view))
}

useCommands('Go to', [
  ...views.map((view) => ({
    id: `go.${view.id}`,
    label: `Go to ${view.label}`,
    icon: view.icon,
    shortcuts: [shortcut(view)],
    run: () => go(view),
  })),
  { id: 'go.back', label: 'Go back', shortcuts: ['alt+arrowleft'], run: () => router.back() },
])
</script>

<template>
  <div class="rail stack scrolls-down">
    <nav
      v-for="(listed, label) in { Views: main, Upkeep: minor }"
      :key="label"
      class="stack"
      :aria-label="label"
    >
      <RouterLink
        v-for="view in listed"
        :key="view.id"
        :class="{ minor: view.minor }"
        :to="address(view)"
        :aria-label="view.label"
        :title="`${view.label} (${describeShortcut(shortcut(view))})`"
      >
        <component :is="view.icon" :size="view.minor ? 16 : 19" :stroke-width="1.6" />
        <span v-if="!view.minor" class="label">{{ view.label }}</span>
      </RouterLink>
      <AppButton
        v-if="listed === minor"
        class="help"
        :icon="Keyboard"
        label="Keyboard shortcuts"
        @click="runCommand('help.shortcuts')"
      />
    </nav>
  </div>
</template>

<style scoped>
.rail {
  justify-content: space-between;
  width: 64px;
  padding: 2px 5px var(--space-3);
  overflow: hidden auto;
  scrollbar-width: none;
}
nav {
  gap: 2px;
}
a {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 3px;
  padding: 9px 0 6px;
  border-radius: var(--radius-lg);
  color: var(--text-muted);
  font-size: var(--text-xs);
  font-weight: 500;
  text-decoration: none;
}
a:hover {
  background: var(--hover);
  color: var(--text);
}
a[aria-current] {
  background: var(--selected);
  color: var(--accent);
}
.minor {
  margin: 0 auto;
  padding: 6px;
}
.help {
  margin: 0 auto;
}
@media (max-height: 560px) {
  .rail {
    width: 46px;
  }
  a {
    gap: 0;
    padding: var(--space-2) 0;
  }
  .label {
    font-size: 0;
  }
}
</style>
