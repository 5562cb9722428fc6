<script setup lang="ts">
import { whenever } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import { BeingSheets } from '@renderer/features/roster'
import { AppButton, AppDialog } from '@renderer/core/ui'
import type { Being } from '@shared/campaign'

const {
  systemId,
  editing,
  wantedKey = '',
} = defineProps<{
  being: Being
  systemId: string
  editing: boolean
  /** The key of the field to fill in. */
  wantedKey?: string
}>()
defineEmits<{ close: [] }>()

const shownId = ref(systemId)

// The sheet is opened to fill something in, so the blank that is wanted, or else the first, takes the keyboard.
whenever(useTemplateRef('sheets'), (sheets) => {
  const blanks = editing ? [...sheets.querySelectorAll('input')].filter(({ value }) => !value) : []
  const wanted = blanks.find((input) => input.closest(`[data-field="${wantedKey}"]`))
  ;(wanted ?? blanks[0])?.focus()
})
</script>

<!-- Someone's statblock or sheet, without leaving the scene. -->
<template>
  <AppDialog :title="editing ? `${being.name}’s sheet` : 'Statblock'" :width="560" @close="$emit('close')">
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
