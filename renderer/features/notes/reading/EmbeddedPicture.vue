<script setup lang="ts">
import { ImageOff, Tv } from '@lucide/vue'
import { useIntersectionObserver } from '@vueuse/core'
import { computed, inject, ref, useTemplateRef } from 'vue'
import { PLAYERS_PICTURES, useImageUrl } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { showPicture } from '@renderer/features/players'
import { findPicture } from '@shared/campaign'
import type { PicturePiece } from '@shared/world/prose/markdown'

const { piece } = defineProps<{ piece: PicturePiece }>()

const store = useCampaign()
const forPlayers = inject(PLAYERS_PICTURES, null)
const image = computed(() => findPicture(forPlayers?.value ?? store.campaign, piece.name)?.image)

// With `once`, `useElementVisibility` stops at its second change, which leaves a picture out of sight for good.
const seen = ref(false)
useIntersectionObserver(useTemplateRef('frame'), (entries) => {
  seen.value ||= entries.some(({ isIntersecting }) => isIntersecting)
})
const url = useImageUrl(() => (seen.value ? image.value : null))
</script>

<!-- It has its full size before it loads, so the page does not jump. -->
<template>
  <span
    v-if="image && url !== null"
    ref="frame"
    class="embedded-picture"
    :class="{ loading: !url, secret: piece.secret }"
    :style="{ width: `${piece.width ?? image.width}px`, aspectRatio: image.width / image.height }"
  >
    <img v-if="url" :src="url" :alt="piece.alt || piece.name" draggable="false" />
    <AppButton
      v-if="!piece.secret && !forPlayers"
      class="show"
      variant="plain"
      :icon="Tv"
      label="Show this picture to players"
      @click="showPicture(image)"
    />
  </span>
  <span v-else class="missing muted small"
    ><ImageOff :size="14" />The picture “{{ piece.name }}” is missing.</span
  >
</template>

<style scoped>
.embedded-picture {
  position: relative;
  display: inline-block;
  max-width: 100%;
  margin-block: 2px;
  border-radius: var(--radius);
  vertical-align: middle;
}
.loading {
  background: var(--hover);
}
.secret {
  outline: 2px solid var(--secret);
}
img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
}
.button.show {
  position: absolute;
  top: var(--space-1);
  right: var(--space-1);
  opacity: 0;
}
.embedded-picture:hover .show,
.button.show:focus-visible {
  opacity: 1;
}
.missing {
  display: inline-block;
  padding: 1px var(--space-2);
  border: 1px dashed var(--border-strong);
  border-radius: var(--radius);
  font-family: var(--font-sans);
}
.missing svg {
  display: inline;
  margin-right: var(--space-1);
  vertical-align: -2px;
}
</style>
