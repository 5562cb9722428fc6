<script setup lang="ts">
import { Copy, Pencil } from '@lucide/vue'
import { computed, useTemplateRef, watchPostEffect } from 'vue'
import { DiceText } from '@renderer/features/dice'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import type { Entry, Field } from '@shared/rules'
import { describeValue } from './forms/fields'

const { entry, form, current } = defineProps<{ entry: Entry; form: Field[]; current: boolean }>()
defineEmits<{ edit: []; copy: [] }>()

const store = useCampaign()
const element = useTemplateRef('element')

const facts = computed(() =>
  form
    .map((field) => ({ label: field.label, text: describeValue(field, entry[field.key], store.rules) }))
    .filter(({ text }) => text),
)

watchPostEffect(() => current && element.value?.scrollIntoView({ block: 'center' }))
</script>

<template>
  <li ref="element" class="entry line-above" :aria-current="current">
    <div class="row wrap">
      <h3>{{ entry.name }}</h3>
      <span v-if="entry.homebrew" class="chip">Homebrew</span>
      <span class="grow" />
      <AppButton v-if="entry.homebrew" :icon="Pencil" :label="`Edit ${entry.name}`" @click="$emit('edit')" />
      <AppButton :icon="Copy" :label="`Copy ${entry.name} as homebrew`" @click="$emit('copy')" />
    </div>
    <p class="prose"><DiceText :text="entry.description" :label="entry.name" /></p>
    <dl v-if="facts.length" class="small">
      <div v-for="fact in facts" :key="fact.label">
        <dt class="muted">{{ fact.label }}</dt>
        <dd><DiceText :text="fact.text.replaceAll('\n', ' · ')" :label="entry.name" /></dd>
      </div>
    </dl>
  </li>
</template>

<style scoped>
.entry {
  margin-inline: calc(-1 * var(--space-3));
  padding: var(--space-2) var(--space-3) var(--space-3);
}
.entry[aria-current='true'] {
  background: var(--raised);
  box-shadow: inset 3px 0 var(--accent);
}
h3 {
  min-width: 0;
  color: var(--heading);
  font-weight: 700;
}
.prose {
  white-space: pre-line;
}
dl {
  display: flex;
  flex-wrap: wrap;
  gap: 2px var(--space-4);
  margin-top: var(--space-1);
}
dt,
dd {
  display: inline;
}
dt {
  margin-right: 0.4em;
}
</style>
