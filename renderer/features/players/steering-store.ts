import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useCampaign, usePerCampaign } from '@renderer/core/storage'
import { NOUNS, type Id, type ImageRef, type Point } from '@shared/campaign'
import type { RevealableTable } from '@shared/players/edition'
import {
  framingOf,
  keptOn,
  steeredMap,
  steeringSchema,
  type Framing,
  type HandoutRef,
  type Steering,
} from '@shared/players/projection'

const CLOSE_ZOOM = 2.5

/** What the GM has put on the player display. Like a camera, it is remembered but never undone. */
export const useSteering = defineStore('steering', () => {
  const store = useCampaign()
  const kept = usePerCampaign('players', steeringSchema)

  const now = computed(() => kept.value ?? steeringSchema.parse({}))
  const map = computed(() => steeredMap(store.campaign, now.value))
  const framing = computed(() => map.value && framingOf(map.value, now.value))

  function set(patch: Partial<Steering>): void {
    // The display has room for a being or a handout.
    const displaced = (patch.beingId ?? patch.handout) ? { beingId: null, handout: null, page: 0 } : {}
    kept.value = { ...now.value, ...displaced, ...patch }
  }

  function frame(patch: Partial<Framing>): void {
    if (!map.value || !framing.value) return
    const framed = keptOn(map.value, { ...framing.value, ...patch })
    set({ framings: { ...now.value.framings, [map.value.id]: framed } })
  }

  function zoom(steps: number): void {
    frame({ zoom: (framing.value?.zoom ?? 1) * Math.SQRT2 ** steps })
  }

  /** Closes in, unless the frame is closer already. */
  function frameAround(center: Point): void {
    frame({ center, zoom: Math.max(framing.value?.zoom ?? 1, CLOSE_ZOOM) })
  }

  function setRevealed(table: RevealableTable, id: Id, revealed: boolean): void {
    store.edit(`${revealed ? 'Reveal' : 'Hide'} ${NOUNS[table]}`, (draft) =>
      draft.update(table, id, { revealed }),
    )
  }

  const isRevealed = ({ table, id }: HandoutRef): boolean => store.campaign[table].get(id)?.revealed ?? false

  const showLabel = (record: HandoutRef): string =>
    isRevealed(record) ? 'Show to players' : 'Reveal and show to players'

  /** Shows the record, or just one of its pictures. */
  function revealAndShow({ table, id }: HandoutRef, picture?: ImageRef): void {
    setRevealed(table, id, true)
    set(
      (table === 'spirits' || table === 'mortals') && !picture
        ? { beingId: id }
        : { handout: { table, id, picture: picture?.hash } },
    )
  }

  function isShown(record: HandoutRef): boolean {
    const { beingId, handout } = now.value
    const shown = handout ?? {
      table: store.campaign.mortals.has(beingId) ? 'mortals' : 'spirits',
      id: beingId,
      picture: undefined,
    }
    return isRevealed(record) && shown.table === record.table && shown.id === record.id && !shown.picture
  }

  const dismiss = (): void => set({ beingId: null, handout: null })

  return {
    now,
    map,
    framing,
    set,
    frame,
    frameAround,
    zoom,
    setRevealed,
    showLabel,
    revealAndShow,
    isShown,
    dismiss,
  }
})
