import type { Remote } from 'comlink'
import { defineStore } from 'pinia'
import { watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { showError, showToast } from '@renderer/core/ui/overlays/toasts'
import { useWorker } from '@renderer/core/workers'
import type { Campaign, CampaignMap, Id } from '@shared/campaign'
import type { MapRequest } from '@shared/world/terrain'
import type { Generated, MapGenerator } from './generating.worker'

type Task = 'adding' | 'rerolling'
type Job = (generator: Remote<MapGenerator>, campaign: Campaign) => Promise<Generated>

/** Adds and rerolls generated maps. Laying out their places and roads takes about a second, so a worker does it. */
export const useGenerating = defineStore('atlas-generating', () => {
  const store = useCampaign()
  const {
    progress: task,
    run,
    cancel,
  } = useWorker<MapGenerator, Task>(
    () => new Worker(new URL('./generating.worker.ts', import.meta.url), { type: 'module' }),
    'The map could not be generated.',
  )

  watch(() => store.id, cancel, { flush: 'sync' })
  store.onDiff(() => {
    if (!task.value) return
    cancel()
    showToast({ message: 'The campaign changed meanwhile, so the map was not generated.' })
  })

  /** Gives the map's id, unless the work failed or was given up. */
  async function edit(kind: Task, label: string, job: Job): Promise<Id | undefined> {
    const made = await run(kind, (generator) => job(generator, store.campaign)).catch(showError)
    if (!made) return undefined
    return store.edit(label, (draft) => {
      draft.apply(made.diff)
      return made.mapId
    })
  }

  const add = (request: MapRequest): Promise<Id | undefined> =>
    edit('adding', 'Add a map', (generator, campaign) => generator.add(campaign, request))

  const reroll = (map: CampaignMap, seed: string): Promise<Id | undefined> =>
    edit('rerolling', `Reroll ${map.name}`, (generator, campaign) => generator.reroll(campaign, map, seed))

  return { task, add, reroll, cancel }
})
