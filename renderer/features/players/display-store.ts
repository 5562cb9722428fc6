import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import {
  CURTAIN,
  DISPLAY_CHANNEL,
  HELLO,
  planProjection,
  projectionSchema,
  type Projection,
} from '@shared/players/projection'
import { useFinishedCampaign } from './finished-campaign'
import { Projector, type ProjectorState } from './projector'
import { useSteering } from './steering-store'

/** Pictures are told apart by their serials. */
const signatureOf = (projection: Projection): string =>
  JSON.stringify(projection, (key, value) => (key === 'bytes' ? undefined : value))

/** Keeps the player display, and the GM's previews of it, up to date. Nothing else writes to the channel. */
export const useDisplay = defineStore('display', () => {
  const store = useCampaign()
  const campaign = useFinishedCampaign()
  const steering = useSteering()
  const channel = new BroadcastChannel(DISPLAY_CHANNEL)

  const open = ref(false)
  const previews = ref(0)
  const showing = shallowRef<ProjectorState>({ projection: CURTAIN, painting: false })

  const projector = new Projector(
    {
      chart: async (chart) => (await import('./fog/painting')).paintChart(chart),
      portrait: async (image) => (await import('./fog/painting')).paintPortrait(image),
    },
    (latest) => (showing.value = latest),
  )

  const plan = computed(() => {
    const watched = store.id !== null && (open.value || previews.value > 0)
    return planProjection(campaign.value, watched ? steering.now : { ...steering.now, blank: true })
  })
  watch(plan, (latest) => projector.show(latest))

  const send = (): void => channel.postMessage(projectionSchema.parse(showing.value.projection))
  watch(
    () => signatureOf(showing.value.projection),
    () => open.value && send(),
  )

  function answer(): void {
    // Without a campaign, it is for another of the GM's tabs to answer.
    if (store.id !== null) send()
  }

  /** Notes whether a display is open, and waits for it to close. */
  async function follow(): Promise<void> {
    const { held = [] } = await navigator.locks.query()
    if (open.value || !held.some(({ name }) => name === DISPLAY_CHANNEL)) return
    open.value = true
    answer()
    await navigator.locks.request(DISPLAY_CHANNEL, () => (open.value = false))
  }

  channel.onmessage = ({ data }) => {
    if (data !== HELLO) return
    if (open.value) answer()
    follow().catch(showError)
  }
  follow().catch(showError)

  /** Keeps the projection painted while the calling component lives, even with no display open. */
  function preview(): void {
    previews.value++
    onScopeDispose(() => previews.value--)
  }

  return { open, showing, preview }
})
