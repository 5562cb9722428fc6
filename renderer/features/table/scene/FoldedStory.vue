<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { useMutationObserver, useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'
import { AppButton } from '@renderer/core/ui'

defineProps<{ subject: string }>()

const body = useTemplateRef('body')
const open = ref(false)
const isCut = ref(false)

const overflows = (part: Element): boolean =>
  part.scrollHeight > part.clientHeight + 1 || part.querySelector('.embedded-picture') !== null

function measure(): void {
  if (!open.value) isCut.value = [...(body.value?.querySelectorAll('.clamped') ?? [])].some(overflows)
}
useResizeObserver(body, measure)
useMutationObserver(body, measure, { childList: true, characterData: true, subtree: true })

/** The keyboard can reach a link that is cut off. */
function onFocus({ target }: FocusEvent): void {
  const part = target instanceof Element && target.matches(':focus-visible') && target.closest('.clamped')
  if (part && overflows(part)) open.value = true
}
</script>

<!-- Whatever has the class `clamped` in it is cut to `--lines` lines, with a button for the rest if any is lost. `more` shows only then. -->
<template>
  <div class="folded row align-end gap-0" :class="{ open }">
    <div ref="body" class="grow" @focusin="onFocus"><slot /><slot v-if="open" name="more" /></div>
    <AppButton
      class="toggle"
      :class="{ idle: !isCut && !$slots.more }"
      :icon="open ? ChevronUp : ChevronDown"
      :label="`Read all about ${subject}`"
      :aria-expanded="open"
      @click="open = !open"
    />
  </div>
</template>

<style scoped>
.folded:not(.open) :deep(.clamped) {
  display: -webkit-box;
  /* The clamp counts no lines in a table or an embed. */
  max-height: calc((var(--lines, 2) + 2) * 1lh);
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines, 2);
}
.folded:not(.open) :deep(.embedded-picture) {
  max-width: 40px;
}
/* A mark's top edge would show through from the first line that is cut off. */
.folded :deep(.secret-part) {
  border-top: 0;
}
.toggle {
  --control: 24px;
  align-self: start;
}
.idle {
  visibility: hidden;
}
</style>
