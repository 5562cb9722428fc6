<script setup lang="ts">
import { ImageMinus, ImageOff, ImagePlus, Tv } from '@lucide/vue'
import { computed } from 'vue'
import { chooseImage, droppedImages, storeImage, useImageUrl } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, type MenuItem } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { showPicture } from '@renderer/features/players'
import type { Id, ImageRef, TableHaving } from '@shared/campaign'

const { table, id } = defineProps<{
  table: TableHaving<'portrait'>
  id: Id
  /** Cropped to a strip, for an inspector. */
  banner?: boolean
}>()

const store = useCampaign()
const image = computed(() => store.campaign[table].get(id)?.portrait)
const url = useImageUrl(image)

/** Another record may be on show by the time that the picture is stored. */
function setPicture(stored: Promise<ImageRef | null>): void {
  const owner = { table, id }
  const set = (portrait: ImageRef): unknown =>
    store.edit('Set picture', (draft) => draft.update(owner.table, owner.id, { portrait }))
  stored.then((portrait) => portrait && set(portrait)).catch(showError)
}

function onDrop(event: DragEvent): void {
  const [file] = droppedImages(event)
  if (file) setPicture(storeImage(file))
}

const choose = (): void => setPicture(chooseImage())

const ITEMS: MenuItem[] = [
  { label: 'Show to players', icon: Tv, run: () => image.value && showPicture(image.value) },
  { label: 'Choose another…', icon: ImagePlus, run: choose },
  {
    label: 'Remove the picture',
    icon: ImageMinus,
    run: () => store.edit('Remove picture', (draft) => draft.update(table, id, { portrait: null })),
  },
]
</script>

<!-- The picture that a place, court or note opens on. -->
<template>
  <AppMenu v-if="image" :items="ITEMS">
    <button
      type="button"
      class="picture centred"
      :class="banner ? 'banner' : 'whole'"
      :style="{ '--shape': image.width / image.height }"
      aria-label="Picture"
      title="Show, change or remove the picture"
      @drop="onDrop"
    >
      <img v-if="url" :src="url" alt="" draggable="false" />
      <ImageOff v-else-if="url === null" class="muted" />
    </button>
  </AppMenu>
  <AppButton v-else class="self-start" variant="ghost" :icon="ImagePlus" @click="choose" @drop="onDrop">
    Add a picture…
  </AppButton>
</template>

<style scoped>
.picture {
  position: relative;
  flex: none;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--hover);
}
.banner {
  height: 132px;
}
.whole {
  width: min(100%, 240px * var(--shape));
  aspect-ratio: var(--shape);
}
img {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
