<script setup lang="ts">
import { ChevronDown, Copy, Download, Ellipsis, File, Pencil, Plus, Trash2, Upload } from '@lucide/vue'
import { computed } from 'vue'
import { saveSystem } from '@renderer/features/campaigns'
import { runCommand } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, CheckField, type MenuItem } from '@renderer/core/ui'
import type { SystemDefinition } from '@shared/campaign'
import type { RuleSystem } from '@shared/rules'
import { systemsOf } from '@shared/systems'
import { useSystems } from '../systems-in-use'
import { useSystemActions } from './actions'

const store = useCampaign()
const inUse = useSystems()
const actions = useSystemActions()

/** The GM's own come first. */
const listed = computed(() =>
  systemsOf(store.rules)
    .map((system) => ({ system, own: store.campaign.systems.get(system.id) }))
    .sort((a, b) => Number(!a.own) - Number(!b.own)),
)

const starts = computed((): MenuItem[] => [
  { label: 'From nothing', icon: File, run: () => actions.start() },
  'separator',
  ...listed.value.flatMap(({ system: { name, definition } }) =>
    definition ? { label: `A copy of ${name}`, icon: Copy, run: () => actions.start(definition) } : [],
  ),
])

const menuOf = (own: SystemDefinition): MenuItem[] => [
  { label: 'Save as a file…', icon: Download, run: () => saveSystem(own) },
  { label: 'Make a copy', icon: Copy, run: () => actions.start(own) },
  { label: 'Delete the system', icon: Trash2, danger: true, run: () => actions.discard(own) },
]

function setUsed({ id, name }: RuleSystem, used: boolean): void {
  const others = store.campaign.settings.systems.filter((each) => each !== id)
  store.edit(`${used ? 'Use' : 'Stop using'} ${name}`, (draft) =>
    draft.updateSettings({ systems: used ? [...others, id] : others }),
  )
}
</script>

<template>
  <p class="prose">
    Choose what this campaign uses, and the rest stays out of your way. Turning a system off deletes nothing.
  </p>
  <div class="row wrap">
    <AppMenu :items="starts">
      <AppButton :icon="Plus">New system <ChevronDown :size="14" /></AppButton>
    </AppMenu>
    <AppButton :icon="Upload" @click="runCommand('file.import')">Load a system…</AppButton>
    <span class="muted">For a game that is not listed here.</span>
  </div>
  <ul class="plain-list card">
    <li v-for="{ system, own } in listed" :key="system.id" class="row">
      <div class="grow">
        <CheckField
          class="name serif"
          :label="system.name"
          :model-value="inUse.includes(system)"
          :disabled="inUse.length === 1 && inUse.includes(system)"
          @update:model-value="setUsed(system, $event)"
        />
        <p class="summary muted">{{ system.summary || 'A system of your own.' }}</p>
      </div>
      <template v-if="own">
        <AppButton :icon="Pencil" :label="`Edit ${own.name}`" @click="actions.open(own)">Edit</AppButton>
        <AppMenu :items="menuOf(own)" align="end">
          <AppButton :icon="Ellipsis" :label="`More for ${own.name}`" />
        </AppMenu>
      </template>
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: var(--space-2) var(--space-4) var(--space-3);
}
li + li {
  border-top: 1px solid var(--border);
}
.name {
  font-size: 1.125rem;
  font-weight: 700;
}
.summary {
  padding-left: 21px;
}
</style>
