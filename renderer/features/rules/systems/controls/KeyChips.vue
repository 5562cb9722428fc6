<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { without } from 'es-toolkit'
import { computed } from 'vue'
import { AppMenu } from '@renderer/core/ui'
import type { FieldDefinition } from '@shared/campaign'

const { fields } = defineProps<{ label: string; fields: FieldDefinition[] }>()
const keys = defineModel<string[]>({ required: true })

const chosen = computed(() => keys.value.flatMap((key) => fields.filter((field) => field.key === key)))
const others = computed(() =>
  fields
    .filter(({ key }) => !keys.value.includes(key))
    .map(({ key, label }) => ({ label, run: () => (keys.value = [...keys.value, key]) })),
)
</script>

<!-- Chooses some of a sheet's fields, in order. -->
<template>
  <div class="row wrap gap-1" role="group" :aria-label="label">
    <span class="muted small">{{ label }}</span>
    <button
      v-for="field in chosen"
      :key="field.key"
      type="button"
      class="chip"
      :aria-label="`Leave out ${field.label}`"
      @click="keys = without(keys, field.key)"
    >
      {{ field.label }} <X :size="12" />
    </button>
    <AppMenu v-if="others.length" :items="others">
      <button type="button" class="chip"><Plus :size="12" /> Choose a field</button>
    </AppMenu>
  </div>
</template>
