<script setup lang="ts">
import { Keyboard } from '@lucide/vue'
import { partition } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useRoute } from 'vue-router'
import { allCommands, describeShortcut, useCommands, type ListedCommand } from '@renderer/core/commands'
import type { View } from '@renderer/core/navigation'
import AppDialog from '@renderer/core/ui/overlays/AppDialog.vue'
import { groupBy } from '@shared/base/group-by'
import { views } from './features'

const route = useRoute()
const open = ref(false)

useCommands('General', [
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    icon: Keyboard,
    shortcuts: ['?'],
    run: () => (open.value = true),
  },
])

type Line = Pick<ListedCommand, 'id' | 'label' | 'group' | 'shortcuts'>

const linesOf = ({ group, does }: NonNullable<View['keys']>): Line[] =>
  Object.entries(does).map(([shortcut, label]) => ({ id: shortcut, label, group, shortcuts: [shortcut] }))

/** The open view's own shortcuts come first. */
const groups = computed(() => {
  const view = views.find(({ id }) => id === route.name)
  const commands = allCommands().filter(({ shortcuts }) => shortcuts?.length)
  const [own, others] = partition(commands, ({ group }) => group === view?.label)
  return groupBy([...own, ...(view?.keys ? linesOf(view.keys) : []), ...others], ({ group }) => group)
})
</script>

<template>
  <AppDialog v-model:open="open" title="Keyboard shortcuts" :width="960">
    <p class="muted">Each view adds its own shortcuts to this list.</p>
    <div class="groups" tabindex="0" role="group" aria-label="Shortcuts">
      <section v-for="[title, commands] in groups" :key="title">
        <h3 class="eyebrow">{{ title }}</h3>
        <p v-for="command in commands" :key="command.id" class="row">
          <span class="grow">{{ command.label }}</span>
          <kbd v-for="shortcut in command.shortcuts" :key="shortcut">{{ describeShortcut(shortcut) }}</kbd>
        </p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 3 250px;
  column-gap: var(--space-6);
  outline: none;
}
section {
  padding-bottom: var(--space-4);
  break-inside: avoid;
}
.row {
  min-height: 24px;
}
</style>
