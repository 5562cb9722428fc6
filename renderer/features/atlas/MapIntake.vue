<script setup lang="ts">
import { Image, MapPinPlus, Orbit, Sprout } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { computed, defineAsyncComponent, shallowRef, toRef } from 'vue'
import { useRoute } from 'vue-router'
import { useCommands, useFileHandler } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, ProgressBar } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { isImageFile } from '@shared/base/images'
import NewMapDialog from './new-map/NewMapDialog.vue'
import { useAtlas } from './state/atlas'
import { useMaps, type ImageUse } from './state/maps'
import { useTools } from './state/tools'

const RepictureDialog = defineAsyncComponent(() => import('./repicture/RepictureDialog.vue'))

const store = useCampaign()
const route = useRoute()
const atlas = useAtlas()
const maps = useMaps()
const tools = useTools()

/** An image dropped on a map, which could be meant in three ways. */
const offered = shallowRef<File | null>(null)
const linedUp = computed(() => store.campaign.maps.get(maps.liningUp?.mapId))
const slowToRead = refDebounced(toRef(maps, 'reading'), 400)

useFileHandler({
  priority: 1,
  accepts: isImageFile,
  async open(files) {
    if (route.name === 'atlas' && atlas.map && files.length === 1) offered.value = files[0] ?? null
    else for (const file of files) await maps.useImage(file, 'new map')
  },
})

function answer(use: ImageUse): void {
  if (offered.value) maps.useImage(offered.value, use).catch(showError)
  offered.value = null
}

useCommands('Atlas', [
  { id: 'location.add', label: 'New location', icon: MapPinPlus, run: () => tools.addPlace(null) },
  {
    id: 'map.fromImage',
    label: 'New map from an image…',
    icon: Image,
    run: () => maps.chooseImage('new map'),
  },
  {
    id: 'map.generate',
    label: 'New map of generated land or a town…',
    icon: Sprout,
    run: () => maps.generate(),
  },
  { id: 'map.realm', label: 'New realm of the spirit world…', icon: Orbit, run: () => maps.addRealm() },
])
</script>

<!-- Makes maps and locations from any view, and turns images into maps. -->
<template>
  <AppDialog v-if="offered" title="What is this image for?" @close="offered = null">
    <p>
      “{{ offered.name }}” can start a map of its own, or replace the image of the map on show{{
        atlas.map?.realm ? '' : ', or be that map’s spirit face'
      }}.
    </p>
    <template #actions>
      <AppButton variant="primary" @click="answer('new map')">New map</AppButton>
      <AppButton @click="answer('background')">Replace the image</AppButton>
      <AppButton v-if="!atlas.map?.realm" @click="answer('spirit face')">Spirit face</AppButton>
    </template>
  </AppDialog>
  <AppDialog v-else-if="maps.reading && slowToRead" title="Reading the image" @close="maps.reading = null">
    <ProgressBar :label="maps.reading.name" @cancel="maps.reading = null" />
  </AppDialog>
  <RepictureDialog
    v-else-if="maps.liningUp && linedUp"
    :map="linedUp"
    :image="maps.liningUp.image"
    @close="maps.liningUp = null"
  />
  <NewMapDialog v-else-if="maps.generating" v-bind="maps.generating" @close="maps.generating = null" />
</template>
