<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { CheckField } from '@renderer/core/ui'
import type { RuleSystem } from '@shared/rules'
import { systemsOf } from '@shared/systems'
import { useSystems } from './systems-in-use'

const store = useCampaign()
const inUse = useSystems()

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
  <ul class="plain-list stack">
    <li v-for="system in systemsOf(store.rules)" :key="system.id" class="card">
      <CheckField
        class="name serif"
        :label="system.name"
        :model-value="inUse.includes(system)"
        :disabled="inUse.length === 1 && inUse.includes(system)"
        @update:model-value="setUsed(system, $event)"
      />
      <p class="muted">{{ system.summary }}</p>
    </li>
  </ul>
</template>

<style scoped>
li {
  padding: var(--space-2) var(--space-4) var(--space-3);
}
.name {
  font-size: 1.125rem;
  font-weight: 700;
}
</style>
