<script setup lang="ts">
import { Keyboard } from '@lucide/vue'
import { computed, ref } from 'vue'
import { allCommands, describeShortcut, useCommands } from '@renderer/commands'
import AppDialog from '@renderer/ui/AppDialog.vue'
import { groupBy } from '@shared/group-by'

const open = ref(false)

useCommands([
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    group: 'General',
    icon: Keyboard,
    shortcuts: ['?'],
    run: () => (open.value = true),
  },
])

const groups = computed(() =>
  groupBy(
    allCommands().filter(({ shortcuts }) => shortcuts?.length),
    ({ group }) => group,
  ),
)
</script>

<template>
  <AppDialog v-model:open="open" title="Keyboard shortcuts" :width="720">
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
  columns: 2 280px;
  column-gap: var(--space-6);
  outline: none;
}
section {
  padding-bottom: var(--space-4);
  break-inside: avoid;
}
.row {
  min-height: 26px;
}
</style>
