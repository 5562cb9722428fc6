<script setup lang="ts">
import { getDocumentProxy } from 'unpdf'
import { onWatcherCleanup, ref, useTemplateRef, watch } from 'vue'

const PAGES_SHOWN = 8
/** In pixels: sharp at the dialog's width on a dense screen. */
const PAGE_WIDTH = 1400

const { bytes } = defineProps<{ bytes: Uint8Array }>()

const sheets = useTemplateRef('sheets')
const pageCount = ref(0)

/** Draws the PDF itself. The old pages stay until the first new one is ready. */
async function draw(): Promise<void> {
  let stale = false
  onWatcherCleanup(() => (stale = true))
  // The reader takes over the bytes that it is given.
  const pdf = await getDocumentProxy(bytes.slice(), { verbosity: 0 })
  try {
    for (let number = 1; number <= Math.min(pdf.numPages, PAGES_SHOWN); number++) {
      const page = await pdf.getPage(number)
      const viewport = page.getViewport({ scale: PAGE_WIDTH / page.getViewport({ scale: 1 }).width })
      const canvas = Object.assign(document.createElement('canvas'), {
        width: viewport.width,
        height: viewport.height,
        role: 'img',
        ariaLabel: `Page ${number} of ${pdf.numPages}`,
      })
      await page.render({ canvas, viewport }).promise
      if (stale) return
      if (number === 1) sheets.value?.replaceChildren()
      sheets.value?.append(canvas)
      pageCount.value = pdf.numPages
    }
  } finally {
    await pdf.loadingTask.destroy()
  }
}

watch(() => bytes, draw, { immediate: true })
</script>

<template>
  <div>
    <p v-if="pageCount === 0" class="muted small">Drawing the pages…</p>
    <div ref="sheets" class="sheets" />
    <p v-if="pageCount > PAGES_SHOWN" class="muted small">The file goes on past page {{ PAGES_SHOWN }}.</p>
  </div>
</template>

<style scoped>
.sheets,
p {
  display: grid;
  justify-items: center;
  gap: var(--space-4);
  padding: var(--space-4);
}
.sheets :deep(canvas) {
  width: 100%;
  max-width: 640px;
  box-shadow: var(--shadow);
}
</style>
