import { Image, Orbit, Sprout } from '@lucide/vue'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { chooseImageFile, storeImage } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import type { MenuItem } from '@renderer/core/ui/overlays/menu'
import { showError, showToast } from '@renderer/core/ui/overlays/toasts'
import { imageMap, isBare, isStretched, replaceImage } from '@shared/world/maps'
import type { Id, ImageRef, InputOf, Location } from '@shared/campaign'
import { LIMITS } from '@shared/base/limits'
import { useAtlas } from './atlas'

export type ImageUse = 'new map' | 'background' | 'spirit face'

const titleOf = ({ name }: File): string =>
  name
    .replace(/\.\w+$/, '')
    .slice(0, LIMITS.nameLength)
    .trim() || 'New map'

/** Makes maps and gives them images. */
export const useMaps = defineStore('atlas-maps', () => {
  const store = useCampaign()
  const atlas = useAtlas()
  /** The file being read. Clearing it cancels that. */
  const reading = ref<File | null>(null)
  /** What the dialog for a generated map is open for. */
  const generating = shallowRef<{ opener?: Location; realm: boolean } | null>(null)

  /** The new image that is waiting to be lined up with what lies on a map. */
  const liningUp = shallowRef<{ mapId: Id; image: ImageRef } | null>(null)

  function add(input: Omit<InputOf<'maps'>, 'id'>, opener?: Location): void {
    const inside = opener && { name: opener.name, locationId: opener.id }
    const map = store.edit('Add a map', (draft) => draft.put('maps', { ...input, ...inside }))
    if (map) atlas.openMap(map.id)
  }

  async function read(file: File): Promise<ImageRef | null> {
    const campaignId = store.id
    reading.value = file
    const image = await storeImage(file).catch(showError)
    if (reading.value !== file) return null
    reading.value = null
    return (store.id === campaignId && image) || null
  }

  async function useImage(file: File, use: ImageUse, opener?: Location): Promise<void> {
    const mapId = atlas.map?.id ?? ''
    const image = await read(file)
    if (!image) return
    const map = store.campaign.maps.get(mapId)
    if (use === 'new map' || !map) return add(imageMap(titleOf(file), image), opener)
    const hasWork = !isBare(store.campaign, map) || (map.background?.kind === 'image' && map.scale)
    if (use === 'background' && hasWork) return void (liningUp.value = { mapId: map.id, image })
    const changed = store.edit(`Change the image of ${map.name}`, (draft) =>
      use === 'background'
        ? replaceImage(draft, map, image)
        : draft.update('maps', map.id, { spiritImage: image, spiritPlace: undefined }),
    )
    if (use === 'spirit face' && atlas.map?.id === map.id) atlas.setLook({ view: 'spirit' })
    if (changed && isStretched(changed, image))
      showToast({
        message: 'The image has other proportions than the map, and is stretched so that nothing moves.',
      })
  }

  async function chooseImage(use: ImageUse, opener?: Location): Promise<void> {
    const file = await chooseImageFile().catch(showError)
    if (file) await useImage(file, use, opener)
  }

  const generate = (opener?: Location): void => void (generating.value = { opener, realm: false })
  const addRealm = (opener?: Location): void => void (generating.value = { opener, realm: true })

  const newMapMenu = (opener?: Location): MenuItem[] => [
    { label: 'From an image…', icon: Image, run: () => chooseImage('new map', opener) },
    { label: 'Generated land or town…', icon: Sprout, run: () => generate(opener) },
    { label: 'A realm of the spirit world…', icon: Orbit, run: () => addRealm(opener) },
  ]

  return { reading, liningUp, generating, useImage, chooseImage, generate, addRealm, newMapMenu }
})
