import { transfer, wrap, type Remote } from 'comlink'
import type { Frame } from '@shared/world/maps'
import { placesOutward, type AnyRecord, type Change, type Diff, type Id } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import type { World } from '@shared/world/veil'
import { openPicture } from '../pictures/picture'
import type { MapScene } from '../scene'
import type { Shader } from './shading.worker'

const LISTS = ['maps', 'locations', 'zones', 'routes', 'veilChanges', 'events'] as const
const LOOKS = ['map', 'side', 'time', 'shading', 'opacity', 'layers'] as const

let worker: Remote<Shader> | undefined
export const shadingWorker = (): Remote<Shader> =>
  (worker ??= wrap(new Worker(new URL('./shading.worker.ts', import.meta.url), { type: 'module' })))

/** The world as the worker has it. */
let sent: World | undefined

function changesSince(before: World | undefined, after: World): Diff {
  const changes = LISTS.flatMap((table) => {
    const [old, current]: (ReadonlyMap<Id, AnyRecord> | undefined)[] = [before?.[table], after[table]]
    if (old === current) return []
    return [...new Set([...(old?.keys() ?? []), ...(current?.keys() ?? [])])]
      .filter((id) => old?.get(id) !== current?.get(id))
      .map((id) => ({ table, id, before: null, after: current?.get(id) ?? null }) as Change)
  })
  if (before?.settings === after.settings) return changes
  return [...changes, { table: 'settings', id: 'settings', before: null, after: after.settings }]
}

/** Of all the locations, only those around the map itself bear on its bare ground. */
const groundOf = byIdentity(({ campaign, map }: MapScene): World => {
  const around = placesOutward(campaign, map.locationId)
  return { ...campaign, locations: new Map(around.map((each) => [each.id, each])) }
})

/** Whether one picture of the shading serves for both scenes, as it does through most edits. */
export const shadedAlike = (a: MapScene, b: MapScene): boolean =>
  LOOKS.every((part) => a[part] === b[part]) && changesSince(groundOf(a), groundOf(b)).length === 0

/** The colours, hatching and zone outlines of a scene, painted in a worker. */
export async function paintShading(scene: MapScene, frame: Frame, density: number): Promise<ImageBitmap> {
  const { map, side, time, shading, opacity, layers } = scene
  const picture = shading?.kind === 'clarity' ? await openPicture(map, side).paint(frame) : undefined
  const world = groundOf(scene)
  const changes = changesSince(sent, world)
  sent = world

  const request = { changes, mapId: map.id, side, time, shading, opacity, layers, frame, density, picture }
  return shadingWorker().paint(transfer(request, picture ? [picture] : []))
}
