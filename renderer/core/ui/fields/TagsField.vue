<script setup lang="ts">
import { X } from '@lucide/vue'
import { TagsInputInput, TagsInputItem, TagsInputItemDelete, TagsInputItemText, TagsInputRoot } from 'reka-ui'
import FieldFrame from './FieldFrame.vue'

const { label = 'Tags' } = defineProps<{ modelValue: string[]; label?: string }>()
const emit = defineEmits<{ 'update:modelValue': [tags: string[]] }>()

const update = (tags: string[]): void =>
  emit('update:modelValue', [...new Set(tags.map((tag) => tag.trim()).filter(Boolean))])
</script>

<template>
  <FieldFrame v-slot="{ control }" :label="label">
    <TagsInputRoot
      :id="control.id"
      :model-value="[...modelValue]"
      class="input tags"
      add-on-blur
      add-on-paste
      @update:model-value="update"
    >
      <TagsInputItem v-for="tag in modelValue" :key="tag" :value="tag" class="chip" role="group">
        <TagsInputItemText class="truncate" />
        <TagsInputItemDelete class="row"><X :size="12" /></TagsInputItemDelete>
      </TagsInputItem>
      <TagsInputInput class="inner-input" :placeholder="modelValue.length ? '' : 'Type a tag, then Enter'" />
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
input {
  width: 60px;
}
</style>
