<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core'
import { computed, defineAsyncComponent } from 'vue'

const PdfPreview = defineAsyncComponent(() => import('./PdfPreview.vue'))

const LETTERS_SHOWN = 100_000

const { content, extension } = defineProps<{ content: string | Uint8Array; extension: string }>()

const PICTURE_TYPES: Record<string, string> = { png: 'image/png', svg: 'image/svg+xml' }

const picture = useObjectUrl(
  computed(() => {
    const type = PICTURE_TYPES[extension]
    return type && content.length > 0 ? new Blob([content as BlobPart], { type }) : undefined
  }),
)

// Links within the page would otherwise resolve against the app's own address.
const page = computed(() => String(content).replaceAll('<a href="#', '<a href="about:srcdoc#'))
</script>

<template>
  <div class="file" role="region" aria-label="Preview" tabindex="0">
    <img v-if="picture" :src="picture" alt="The picture" />
    <template v-else-if="typeof content === 'string'">
      <iframe v-if="extension === 'html'" title="The web page" :srcdoc="page" />
      <pre v-else>{{ content.slice(0, LETTERS_SHOWN) }}{{ content.length > LETTERS_SHOWN ? '…' : '' }}</pre>
    </template>
    <PdfPreview v-else-if="extension === 'pdf'" :bytes="content" />
    <p v-else class="muted">An original image.</p>
  </div>
</template>

<style scoped>
.file {
  flex: 1;
  min-height: 0;
  overflow: auto;
  outline-offset: -2px;
}
iframe {
  display: block;
  width: 100%;
  height: 100%;
  border: 0;
}
pre,
p {
  margin: 0;
  padding: var(--space-3) var(--space-4);
  font-size: var(--text-sm);
  white-space: pre-wrap;
}
img {
  display: block;
  max-width: min(480px, 100% - 2 * var(--space-4));
  margin: var(--space-4) auto;
  filter: drop-shadow(0 2px 6px rgb(0 0 0 / 25%));
}
</style>
