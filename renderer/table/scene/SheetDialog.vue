<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import { BeingSheets } from '@renderer/roster'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import type { Being } from '@shared/campaign'

const { systemId, editing } = defineProps<{ being: Being; systemId: string; editing: boolean }>()
defineEmits<{ close: [] }>()

const shownId = ref(systemId)

// It is opened to fill something in, so the first blank takes the keyboard.
whenever(useTemplateRef('sheets'), (sheets) => {
  if (editing) [...sheets.querySelectorAll('input')].find(({ value }) => !value)?.focus()
})
</script>

<!-- Someone's statblock or sheet, without leaving the scene. -->
<template>
  <AppDialog
    :title="editing ? `${being.name}’s sheet` : 'Statblock'"
    :width="560"
    @update:open="$emit('close')"
  >
    <div ref="sheets" class="sheets">
      <BeingSheets v-model:system-id="shownId" :being="being" :editing="editing" />
    </div>
    <template v-if="editing" #actions
      ><AppButton variant="primary" @click="$emit('close')">Done</AppButton></template
    >
  </AppDialog>
</template>

<style scoped>
.sheets > :deep(*) {
  padding: 0;
  border: 0;
}
</style>
