import { useTimeoutFn } from '@vueuse/core'
import { isEqual } from 'es-toolkit'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { z } from 'zod'
import type { MapScene } from '@renderer/core/cartography'
import { useCampaign, usePreference, useSettledCampaign } from '@renderer/core/storage'
import { useSystems } from '@renderer/features/rules'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { steadyPlaces, showsOn } from '@shared/world/maps'
import { nearestPin, type Id, type Minutes, type Point } from '@shared/campaign'
import { foreseen } from '@shared/story/plots'
import { pointReadIn, type Side } from '@shared/world/veil'
import { DEFAULT_LOOK, lookSchema, shadingOf, type Look } from './look'
import { readQuery, type AtlasQuery } from './query'

export type Selection = { location: Id } | { zone: Id } | { line: Id } | { spot: Point }

const SLIDER_PAUSE_MS = 400
const CROWDED_FROM = 2000

/** What the Atlas shows: which map, how and at what time, and what is selected. */
export const useAtlas = defineStore('atlas', () => {
  const store = useCampaign()
  const crowded = computed(
    () =>
      store.campaign.locations.size + store.campaign.zones.size + store.campaign.routes.size >= CROWDED_FROM,
  )
  const settledNow = useSettledCampaign(() => crowded.value)
  const systems = useSystems()
  const page = useRoute()
  const router = useRouter()
  const looks = usePreference('atlas.looks', z.record(z.string(), lookSchema.catch(DEFAULT_LOOK)), {})
  const lastMaps = usePreference('atlas.maps', z.record(z.string(), z.string()), {})

  // Held here as well as in the route, which changes only a moment after it is asked to.
  const query = shallowRef<AtlasQuery>({})
  watch(
    () => page.name === 'atlas' && page.query,
    (raw) => raw && (query.value = readQuery(raw, store.campaign.settings.calendar)),
    { immediate: true, flush: 'sync' },
  )
  function go(next: AtlasQuery): void {
    query.value = next
    router
      .push({ name: 'atlas', query: { ...next, spot: next.spot?.join() }, replace: !leavesPage() })
      .catch(showError)
  }

  /** Back returns to the last map or view, and not through every selection. */
  function leavesPage(): boolean {
    const lastMapId = String(page.query.map)
    return page.name !== 'atlas' || (store.campaign.maps.has(lastMapId) && lastMapId !== map.value?.id)
  }

  // A drag of the slider asks for dozens of times a second, and browsers ration changes of address.
  const afterPause = useTimeoutFn(() => page.name === 'atlas' && go(query.value), SLIDER_PAUSE_MS, {
    immediate: false,
  })

  /** Shows another time without moving the clock; null goes back to it. */
  function preview(at: Minutes | null): void {
    query.value = { ...query.value, at: at === null || at === store.campaign.settings.clock ? undefined : at }
    afterPause.start()
  }

  const location = computed(() => store.campaign.locations.get(query.value.location))
  const zone = computed(() => store.campaign.zones.get(query.value.zone))
  const route = computed(() => store.campaign.routes.get(query.value.line))
  const spot = computed((): Point | undefined =>
    query.value.map === map.value?.id ? query.value.spot : undefined,
  )

  const map = computed(() => {
    const { campaign } = store
    const wanted = [
      query.value.map,
      (zone.value ?? route.value)?.mapId,
      nearestPin(campaign, location.value?.id ?? null)?.mapId,
      lastMaps.value[store.id ?? ''],
    ]
    const all = [...campaign.maps.values()]
    const found = campaign.maps.get(wanted.find((id) => id && campaign.maps.has(id)))
    return found ?? all.find(({ realm, locationId }) => !realm && !locationId) ?? all[0]
  })
  watch(map, (shown) => shown && (lastMaps.value = { ...lastMaps.value, [store.id ?? '']: shown.id }))

  /** Names this map among those of every campaign, for what is remembered about it. */
  const mapKey = computed(() => `${store.id}/${map.value?.id}`)
  const chosenLook = computed(() => looks.value[mapKey.value] ?? DEFAULT_LOOK)
  const look = computed<Look>(() => ({ ...chosenLook.value, ...(map.value?.realm && { view: 'spirit' }) }))
  function setLook(patch: Partial<Look>): void {
    looks.value = { ...looks.value, [mapKey.value]: { ...chosenLook.value, ...patch } }
  }

  const view = computed({ get: () => look.value.view, set: (view) => setLook({ view }) })
  const showsBothFaces = computed(() => view.value === 'swipe' || view.value === 'lens')
  /** Where on this map the selection is read. */
  const selectedPoint = computed((): Point | undefined => {
    if (location.value) return nearestPin(store.campaign, location.value.id, map.value?.id)?.at
    if (route.value) return route.value.path[route.value.path.length >> 1]
    return zone.value ? pointReadIn(zone.value) : spot.value
  })
  /** While both faces show, the one that the selection is seen on. */
  const sideOverSelection = ref<Side>('material')
  /** The face that the panels and the slider read. */
  const side = computed<Side>(() => {
    if (!showsBothFaces.value) return view.value === 'spirit' ? 'spirit' : 'material'
    const face = (location.value ?? zone.value ?? route.value)?.face ?? 'both'
    return face === 'both' ? sideOverSelection.value : face
  })

  const time = computed(() => query.value.at ?? store.campaign.settings.clock)
  /** The campaign at that time, with all that its plots will have done by then. It is only for reading. */
  const future = computed(() => foreseen(store.campaign, time.value))
  /** The same, for whatever goes through all of it: the map, the tree, who is here. */
  const settled = computed(() => foreseen(settledNow.value, time.value))
  // A computed keeps its value until it is next read, which would hold a closed campaign in memory.
  watch(
    () => store.id,
    () => [future.value, settled.value],
    { flush: 'post' },
  )
  const layers = computed(() => look.value.layers)
  const opacity = computed(() => look.value.opacity)
  const shading = computed<MapScene['shading']>((previous) => {
    const next = shadingOf(look.value, store.campaign, store.rules)
    return previous && isEqual(previous, next) ? previous : next
  })

  /** Null while that face is out of view. */
  function sceneOf(face: Side): MapScene | null {
    if (!map.value || (!showsBothFaces.value && face !== side.value)) return null
    return {
      campaign: settled.value,
      rules: store.rules,
      map: map.value,
      side: face,
      time: time.value,
      shading: shading.value,
      opacity: opacity.value,
      layers: layers.value,
    }
  }

  /** The selection is waiting to be brought into view. */
  const selectionToShow = ref(false)

  /** Completes a link from elsewhere, which names a record but not its map. */
  function arrive(): void {
    const { odds, ...rest } = query.value
    if (page.name !== 'atlas') return
    // Remembered from another campaign, or from before its map was deleted.
    if (rest.map && rest.map !== map.value?.id) return go({ map: map.value?.id })
    if (!map.value || (rest.map && !odds)) return
    const record = location.value ?? zone.value ?? route.value
    if (record && !showsOn(record, map.value, side.value)) setLook({ view: record.face as Side })
    if (odds) showOdds(odds)
    go({ ...rest, map: map.value.id })
    selectionToShow.value = record !== undefined
  }
  watch([query, () => store.id], arrive, { immediate: true })

  function showOdds(spiritId: Id): void {
    setLook({ colours: 'odds', spiritId, ...(view.value === 'eye' && { view: 'material' }) })
  }

  return {
    map,
    mapKey,
    future,
    settled,
    /** For lists of places, which few edits change. */
    layout: computed(() => steadyPlaces(settled.value.locations)),
    crowded,
    /** The map layers of the rule systems in use. */
    systemLayers: computed(() => systems.value.flatMap((system) => system.mapLayers ?? [])),
    location,
    zone,
    route,
    spot,
    look,
    view,
    side,
    selectedPoint,
    sideOverSelection,
    time,
    shading,
    selectionToShow,
    sceneOf,
    setLook,
    showOdds,
    /** Selects something on this map, or with null the map itself. */
    select: (selection: Selection | null) => go({ map: map.value?.id, at: query.value.at, ...selection }),
    /** Selects a record, and turns to its map and face. */
    visit: (selection: Selection) => go({ at: query.value.at, ...selection }),
    openMap: (id: Id) => go({ map: id, at: query.value.at }),
    preview,
  }
})
