<script setup lang="ts">
import { X } from '@lucide/vue'
import { TagsInputInput, TagsInputItem, TagsInputItemDelete, TagsInputItemText, TagsInputRoot } from 'reka-ui'
import TintedText from '../TintedText.vue'
import FieldFrame from './FieldFrame.vue'

const { label = 'Tags' } = defineProps<{
  modelValue: string[]
  label?: string
  /** A line of names, which reads as text until it is pointed at. A comma may be part of one. */
  quiet?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [tags: string[]] }>()

const update = (tags: string[]): void =>
  emit('update:modelValue', [...new Set(tags.map((tag) => tag.trim()).filter(Boolean))])
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label" :hide-label="quiet">
    <TagsInputRoot
      :id="control.id"
      :model-value="[...modelValue]"
      class="input tags"
      :class="{ quiet }"
      :delimiter="quiet ? '\n' : ','"
      add-on-blur
      :add-on-paste="!quiet"
      @update:model-value="update"
    >
      <span v-if="quiet && modelValue.length" class="muted" aria-hidden="true">{{ label }}</span>
      <TagsInputItem v-for="tag in modelValue" :key="tag" :value="tag" class="chip" role="group">
        <TagsInputItemText class="truncate"><TintedText :text="tag" /></TagsInputItemText>
        <TagsInputItemDelete class="row"><X :size="12" /></TagsInputItemDelete>
      </TagsInputItem>
      <TagsInputInput
        class="inner-input"
        :placeholder="modelValue.length ? '' : quiet ? `${label}…` : 'Type a tag, then Enter'"
      />
    </TagsInputRoot>
  </FieldFrame>
</template>

<style scoped>
.tags {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-1);
}
.chip[aria-current='true'] {
  background: var(--selected);
}
.quiet {
  align-items: center;
  min-height: 24px;
  padding-block: 1px;
  font-size: var(--text-sm);
}
input {
  width: 60px;
}
</style>
