<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue'
import { TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Id } from '@shared/campaign'
import type { Combatant } from '@shared/rules'

const { combatants } = defineProps<{ combatants: Combatant[] }>()
defineEmits<{ show: [id: Id] }>()

const root = useTemplateRef('root')

watchPostEffect(() =>
  root.value?.children[combatants.findIndex(({ acting }) => acting)]?.scrollIntoView({ block: 'nearest' }),
)
</script>

<!-- Everyone in a fight, with what they have left. -->
<template>
  <ol ref="root" class="plain-list" aria-label="Fighters">
    <li v-for="{ id, name, left, side, acting, out } in combatants" :key="id" :aria-current="acting">
      <button
        type="button"
        class="small"
        :class="{ acting, out, opposing: side > 0 }"
        :title="withoutMarks(`Go to ${name}’s card`)"
        @click="$emit('show', id)"
      >
        <span class="name truncate strong"><TintedText :text="name" /></span>
        <span class="muted">{{ left }}</span>
      </button>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
  padding: 0 10px var(--space-2);
}
button {
  display: grid;
  max-width: 140px;
  padding: 2px var(--space-2);
  border: 1px solid var(--border);
  border-left: 3px solid var(--accent);
  border-radius: var(--radius);
  text-align: left;
}
button:hover,
.acting {
  background: var(--selected);
}
.acting {
  border-color: var(--accent);
}
.opposing {
  border-left-color: var(--warning);
}
.out .name {
  color: var(--text-muted);
  text-decoration: line-through;
}
</style>
