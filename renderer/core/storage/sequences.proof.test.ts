import { Computer } from './testing/computer'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { host } from '@renderer/core/host'
import { readCampaignFile } from '@shared/archive'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { diffCampaigns, restoreDiscarded, toDocument, type Campaign } from '@shared/campaign'
import { bringBackInPlace } from '@shared/world/maps'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { toCampaign } from './copies'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

const TABLES = ['maps', 'locations', 'locations', 'zones', 'spirits', 'mortals', 'bonds']

const pick = (list, number) => [...list].at(number % ([...list].length || 1)) ?? null

/** Each takes the draft, a way to choose an id, and a fresh id. Some are refused, as a GM's would be. */
const EDITS = {
  map: (draft, any, id) => draft.put('maps', { id, name: id, locationId: any('locations') }),
  place: (draft, any, id) =>
    draft.put('locations', {
      id,
      name: id,
      parentId: any('locations'),
      pin: any('maps') && { mapId: any('maps'), at: [1, 2] },
    }),
  zone: (draft, any, id) =>
    draft.put('zones', {
      id,
      name: id,
      mapId: any('maps'),
      shape: { kind: 'circle', center: [0, 0], radius: 1 },
    }),
  spirit: (draft, any, id) => draft.put('spirits', { id, name: id, locationId: any('locations') }),
  bond: (draft, any, id) =>
    draft.put('bonds', { id, kind: 'pact', since: 0, spiritId: any('spirits'), mortalId: any('mortals') }),
  move: (draft, any) => draft.update('locations', any('locations'), { parentId: any('locations', 7) }),
  scene: (draft, any) =>
    draft.updateSettings({ scene: { locationId: any('locations'), spiritIds: [any('spirits')] } }),
  untrash: (draft, any) => restoreDiscarded(draft, any('trash')),
}
const OTHERS = [
  'delete',
  'delete',
  'undo',
  'undo',
  'redo',
  'backup',
  'restore',
  'bring back',
  'restart',
  'new profile',
]

/** Written apart from the app's own list of references: any `…Id` or `…Ids` must name a record or a part of the calendar. */
function danglingIn(campaign: Campaign) {
  const { trash, ...tables } = toDocument(campaign)
  const lists = [...Object.values(tables), ...Object.values(campaign.settings.calendar).filter(Array.isArray)]
  const ids = new Set(lists.flat().map(({ id }) => id))
  const dangling = []
  JSON.stringify(tables, (key, value) => {
    if (/Ids?$/.test(key)) dangling.push(...[value ?? []].flat().filter((id) => !ids.has(id)))
    return value
  })
  return dangling
}

it(
  'keeps the window, the database and the disk equal and valid through any sequence',
  { timeout: 3_600_000 },
  async () => {
    const step = fc.tuple(fc.constantFrom(...Object.keys(EDITS), ...OTHERS), fc.nat(1000))
    const sequences = fc.sample(fc.array(step, { minLength: 40, maxLength: 40 }), {
      numRuns: FULL_PROOF ? 200 : 6,
      unbiased: true,
    })
    for (const steps of sequences) {
      const computer = await Computer.create()
      await computer.library.add(fenCampaign())
      const { id } = computer.store
      // The model: whole campaigns, where the app keeps diffs.
      let [past, future] = [[], []]
      const backedUp = new Map()

      for (const [index, [action, number]] of steps.entries()) {
        const { store } = computer
        const before = store.campaign
        const table = pick(TABLES, number)
        const any = (from, step = 1) => pick(before[from].keys(), number * step)
        const about = JSON.stringify(steps.slice(0, index + 1))
        if (action === 'undo' || action === 'redo') {
          const [from, to] = action === 'undo' ? [past, future] : [future, past]
          store[action]()
          if (from.length > 0) to.push(before)
          expect(store.campaign, about).toEqual(from.pop() ?? before)
        } else if (action === 'restart' || action === 'new profile') {
          await computer.start(
            action === 'restart' ? computer.database.name.split('/').at(-1) : `profile ${index}`,
          )
          await computer.library.recoverAll()
          await computer.library.open(id)
          expect(toDocument(computer.store.campaign), about).toEqual(toDocument(before))
          ;[past, future] = [[], []]
        } else {
          if (action in EDITS) store.edit(action, (draft) => EDITS[action](draft, any, `record ${index}`))
          else if (action === 'delete') store.discard(table, [any(table)])
          else {
            await store.backUp('asked')
            const listed = await host.listBackups(id)
            expect(new Set(listed.map(({ info }) => info.sequence)).size, about).toBe(listed.length)
            backedUp.set(listed[0].file, before)
            const { file } = pick(
              listed.filter(({ file }) => backedUp.has(file)),
              number,
            )
            const { campaign } = await readCampaignFile(await host.readBackup(id, file))
            expect(campaign, about).toEqual(backedUp.get(file))
            const wanted = pick(campaign[table].keys(), number)
            if (action === 'bring back' && wanted)
              store.edit(action, (draft) => bringBackInPlace(draft, campaign, table, wanted))
            if (action === 'restore') {
              store.edit(action, (draft) => draft.apply(diffCampaigns(before, campaign)))
              expect(store.campaign, about).toEqual(campaign)
            }
          }
          if (store.campaign !== before) [past, future] = [[...past, before], []]
        }
        expect(danglingIn(computer.store.campaign), about).toEqual([])
      }

      await computer.settle()
      const expected = toDocument(computer.store.campaign)
      expect(toDocument(toCampaign(await computer.database.load(id)))).toEqual(expected)
      expect(toDocument(toCampaign(await host.latestCampaign(id)))).toEqual(expected)
      await computer.stop()
    }
    report(
      `Random sequences: ${sequences.length}, of ${sequences.flat().length} steps in all; unequal or dangling: 0`,
    )
  },
)
