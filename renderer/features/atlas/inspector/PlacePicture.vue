<script setup lang="ts">
import { ImageMinus, ImagePlus } from '@lucide/vue'
import { chooseImage, useImageUrl } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, type MenuItem } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { ImageRef, Location } from '@shared/campaign'

const { location } = defineProps<{ location: Location }>()

const store = useCampaign()
const url = useImageUrl(() => location.portrait)

const setPicture = (action: string, id: Location['id'], portrait: ImageRef | null): unknown =>
  store.edit(action, (draft) => draft.update('locations', id, { portrait }))

function choose(): void {
  const { id } = location
  chooseImage()
    .then((image) => image && setPicture('Set picture', id, image))
    .catch(showError)
}

const ITEMS: MenuItem[] = [
  { label: 'Choose another…', icon: ImagePlus, run: choose },
  {
    label: 'Remove the picture',
    icon: ImageMinus,
    run: () => setPicture('Remove picture', location.id, null),
  },
]
</script>

<template>
  <AppMenu v-if="location.portrait" :items="ITEMS">
    <button type="button" class="picture" aria-label="Picture" title="Change or remove the picture">
      <img v-if="url" class="block" :src="url" alt="" />
    </button>
  </AppMenu>
  <AppButton v-else class="self-start" variant="ghost" :icon="ImagePlus" @click="choose"
    >Add a picture…</AppButton
  >
</template>

<style scoped>
.picture {
  height: 132px;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--hover);
}
img {
  width: 100%;
  height: 100%;
  object-fit: cover;
}
</style>
