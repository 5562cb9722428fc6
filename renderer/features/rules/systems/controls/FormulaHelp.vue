<script setup lang="ts">
import { SquareFunction } from '@lucide/vue'
import { computed, ref } from 'vue'
import { AppButton, AppPopover } from '@renderer/core/ui'
import { FUNCTION_HELP } from '@shared/systems/defined'
import { useEditor } from '../editor'

const { extra } = defineProps<{ label: string; extra: string[] }>()
const emit = defineEmits<{ insert: [text: string] }>()

const editor = useEditor()
const open = ref(false)

const names = computed(() => [
  ...extra,
  ...editor.fieldsInUse.map(({ key }) => editor.shown(key)),
  ...editor.definition.tables.map(({ key }) => editor.shown(`${key}()`)),
])

function insert(text: string): void {
  open.value = false
  emit('insert', text)
}
</script>

<!-- All that a formula may use. A click writes it at the caret. -->
<template>
  <div>
    <AppPopover v-model:open="open" label="What a formula may use" align="end">
      <template #trigger><AppButton :icon="SquareFunction" :label="`Help with: ${label}`" /></template>
      <div class="vocabulary stack">
        <p v-if="names.length" class="eyebrow">Names</p>
        <div class="row wrap gap-1">
          <button v-for="name in names" :key="name" type="button" class="chip" @click="insert(name)">
            {{ name }}
          </button>
        </div>
        <p class="eyebrow">Signs</p>
        <p class="small">
          Sums use + - * / and brackets. Tests use = != &lt; &lt;= &gt; &gt;=, joined by “and” or “or”. Write
          dice as 2d6, and words in "quotes".
        </p>
        <p class="eyebrow">Functions</p>
        <div>
          <button
            v-for="{ name, usage, about } in FUNCTION_HELP"
            :key="name"
            type="button"
            class="item small"
            @click="insert(`${name}()`)"
          >
            <span class="usage strong rigid">{{ usage }}</span>
            <span class="muted">{{ about }}</span>
          </button>
        </div>
      </div>
    </AppPopover>
  </div>
</template>

<style scoped>
.vocabulary {
  width: 400px;
}
.chip {
  color: var(--text);
}
.chip:hover {
  background: var(--selected);
}
.item {
  min-height: 22px;
  padding-inline: var(--space-1);
}
.usage {
  width: 130px;
}
</style>
