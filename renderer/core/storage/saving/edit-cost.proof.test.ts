import { Computer } from '../testing/computer'
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { range, sum, uniqBy } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import fc from 'fast-check'
import { expect, it, vi } from 'vitest'
import { effectScope } from 'vue'
import { host } from '@renderer/core/host'
import { edited, toDocument } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { brushFog } from '@shared/world/fog'
import { anySteps, EDITS, fullCampaign } from '@shared/testing/laws'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { toCampaign } from '../copies'
import { MOST_RECENT_CHANGES } from '../database'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

/** All that an edit in one place may write beyond what it adds, and what each further place may. */
const [OVERHEAD, EACH_FURTHER_PLACE] = [500, 100]

const json = (value) => JSON.stringify(value)

const withValue = (whole, [key, ...rest], value) =>
  key === undefined
    ? value
    : Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, {
        [key]: withValue(whole[key], rest, value),
      })

/** The paths of every text and every list that has items. */
function pathsIn(value, path = []) {
  if (typeof value === 'string') return [path]
  if (typeof value !== 'object' || value === null) return []
  const within = Object.entries(value).flatMap(([key, part]) => pathsIn(part, [...path, key]))
  return value.length > 0 ? [path, ...within] : within
}

const put = (draft, { table, id, path }, value) =>
  draft.put(table, withValue(draft.get(table, id), path, value))

const grown = (value, size) =>
  typeof value === 'string'
    ? range(size)
        .map((line) => `The bell tolled ${line % 997} times.\n`)
        .join('')
    : range(size).map((index) => value[index % value.length])

/** One of each field that the schemas let grow, so that a new one is tested without being listed. */
function growableFields(campaign) {
  const fields = Object.entries(toDocument(campaign)).flatMap(([table, records]) =>
    records.flatMap((record) =>
      pathsIn(record).map((path) => ({ table, id: record.id, path, value: get(record, path) })),
    ),
  )
  return uniqBy(fields, ({ table, path }) => `${table} ${path}`.replaceAll(/\d+/g, '')).filter((field) => {
    try {
      return edited(campaign, (draft) => put(draft, field, grown(field.value, 500)))
    } catch {
      return false
    }
  })
}

async function journalBytes({ testHost, store }: Computer) {
  await store.queue.flush()
  const folder = join(testHost.folder, 'data', 'journal', store.id)
  const names = await readdir(folder).catch(() => [])
  return sum(await Promise.all(names.map(async (name) => (await stat(join(folder, name))).size)))
}

/** What edits put in the database, but for the campaign's head, whose size has a limit of its own. */
async function databaseBytes({ store }: Computer, edit: () => unknown) {
  await store.queue.flush()
  const puts = vi.spyOn(IDBObjectStore.prototype, 'put')
  await edit()
  await store.queue.flush()
  const rows = puts.mock.calls.flat().filter(({ lineage }) => !lineage)
  puts.mockRestore()
  return sum(rows.map((row) => json(row).length))
}

/** In the journal or the database, whichever takes more. */
async function bytesOf(computer: Computer, edit: () => unknown) {
  const before = await journalBytes(computer)
  const inDatabase = await databaseBytes(computer, edit)
  return Math.max((await journalBytes(computer)) - before, inDatabase)
}

/** After more windows than a lineage remembers. */
async function longUsed(campaign) {
  const computer = await Computer.create()
  await computer.library.add(campaign)
  const { id } = computer.store
  await computer.library.close()
  const whole = await computer.database.load(id)
  const lineage = [
    ...range(200, 0, -1).map((number) => ({ writer: `window ${number}`, number: number * 5000 })),
    ...whole.head.lineage,
  ]
  await computer.database.replace({ ...whole, head: { ...whole.head, lineage } })
  await computer.library.open(id)
  await computer.settle()
  return computer
}

async function expectExactReplay(computer: Computer) {
  const { id, campaign } = computer.store
  await computer.store.queue.flush()
  expect(json(toDocument(toCampaign(await computer.database.load(id)))) === json(toDocument(campaign))).toBe(
    true,
  )
  await computer.start('empty')
  expect(json((await host.latestCampaign(id)).tables) === json(toDocument(campaign))).toBe(true)
}

it('an edit writes what it changes, whatever the size of its record', { timeout: 3_600_000 }, async () => {
  const campaign = fullCampaign()
  const fields = growableFields(campaign)
  expect(fields.length).toBeGreaterThan(20)
  const splice = fc.record({ at: fc.nat(1e6), removed: fc.nat(3), added: fc.integer({ min: 1, max: 3 }) })
  const trials = fc.sample(
    fc.record({
      size: fc.constantFrom(20, 200, FULL_PROOF ? 8000 : 2000),
      splices: fc.array(splice, { minLength: 1, maxLength: 3 }),
    }),
    { numRuns: fields.length * (FULL_PROOF ? 20 : 1), unbiased: true },
  )
  const computer = await longUsed(campaign)
  const { store } = computer
  const costs = []

  for (const [index, { size, splices }] of trials.entries()) {
    const field = fields[index % fields.length]
    const change = (value) => store.edit('Edit', (draft) => put(draft, field, value), { verbatim: true })
    let value = grown(field.value, size)
    // A rule system may refuse what the record's own schema allows.
    if (!change(value)) continue
    let allowed = OVERHEAD + EACH_FURTHER_PLACE * (splices.length - 1)
    for (const { at, removed, added } of splices) {
      const start = at % value.length
      const addition = typeof value === 'string' ? 'é"x'.slice(0, added) : value.slice(0, added)
      value = value.slice(0, start).concat(addition, value.slice(start + removed))
      allowed += json(addition).length
    }
    const bytes = await bytesOf(computer, () => change(value))
    costs.push({ field: `${field.table} ${field.path}`, size, bytes, allowed })
    if (index % 7 === 0) store.undo()
    if (index % 50 < 49) continue
    await store.backUp('asked').then(() => computer.settle())
    // Folding has a test of its own, so it is done here before it falls due.
    await computer.database.replace(await computer.database.load(store.id))
  }

  const tooDear = costs.filter(({ bytes, allowed }) => bytes > allowed)
  report(
    `Edits of ${fields.length} kinds of field: ${costs.length}; most bytes written: ${Math.max(...costs.map(({ bytes }) => bytes))}; over their allowance: ${tooDear.length}`,
  )
  expect(costs.filter(({ bytes }) => bytes > 0).length).toBeGreaterThan(trials.length / 2)
  expect(tooDear).toEqual([])
  await expectExactReplay(computer)
})

it('an edit writes little for a keystroke in a long note, or a stroke on a map of many', async () => {
  const stroke = (number) => ({
    lifts: true,
    radius: 9,
    path: range(20).map((step) => [number / 7, step / 3]),
  })
  const [note, map] = [crypto.randomUUID(), crypto.randomUUID()]
  const notes = 'All is still. '.repeat(30_000)
  const computer = await longUsed(
    edited(fullCampaign(), (draft) => {
      draft.put('notes', { id: note, name: 'Long', notes })
      draft.put('maps', { id: map, name: 'Wide', fog: { strokes: range(5000).map(stroke) } })
    }),
  )
  const edit = (change) => bytesOf(computer, () => computer.store.edit('Edit', change))
  const key = await edit((draft) =>
    draft.update('notes', note, { notes: `${notes.slice(0, 200_000)}x${notes.slice(200_000)}` }),
  )
  const firstStroke = () => computer.store.campaign.maps.get(map).fog.strokes[0]
  const before = firstStroke()
  const brush = await edit((draft) => brushFog(draft, map, stroke(5000)))
  // So the undo history holds the old strokes once, and not again for each step.
  expect(firstStroke()).toBe(before)
  const own = json(stroke(5000)).length
  report(`A keystroke among 420,000: ${key} bytes; a stroke of ${own} bytes among 5,000: ${brush} bytes`)
  expect(key).toBeLessThan(OVERHEAD)
  expect(brush).toBeLessThan(own + OVERHEAD)
  await expectExactReplay(computer)
})

it('the database writes a long note whole only once in very many keystrokes', async () => {
  const notes = 'All is still. '.repeat(3000)
  const computer = await longUsed(
    edited(fullCampaign(), (draft) => draft.put('notes', { id: 'long', name: 'Long', notes })),
  )
  const { store } = computer
  const type = (draft) => draft.update('notes', 'long', { notes: `${draft.get('notes', 'long').notes}x` })
  const keys = MOST_RECENT_CHANGES * 1.5
  const bytes = await databaseBytes(computer, async () => {
    for (const key of range(keys)) {
      store.edit('Type', type)
      if (key % 10 === 0) await store.queue.flush()
    }
  })
  expect(bytes).toBeLessThan(keys * OVERHEAD + notes.length)
  await expectExactReplay(computer)
})

it(
  'an edit of any kind is replayed exactly, and costs no more in a large campaign',
  { timeout: 3_600_000 },
  async () => {
    const sequences = fc.sample(anySteps([...Object.keys(EDITS), 'undo'], 25), {
      numRuns: FULL_PROOF ? 60 : 2,
      unbiased: true,
    })
    const small = fullCampaign()
    const large = edited(small, (draft) =>
      range(1000).map((id) => draft.put('notes', { name: `Page ${id}` })),
    )
    for (const steps of sequences) {
      const computer = await longUsed(small)
      const { store } = computer
      const made = []
      effectScope().run(() => store.onDiff((diff) => made.push({ diff })))
      for (const [action, seed] of steps) {
        const edit = action === 'undo' ? null : await EDITS[action](store.campaign, seeded(seed))
        const bytes = await bytesOf(computer, () => (edit ? store.edit(action, edit) : store.undo()))
        if (bytes > 0) made.at(-1).bytes = bytes
      }
      await expectExactReplay(computer)
      await computer.stop()

      const crowded = await longUsed(large)
      for (const { diff, bytes } of made) {
        const edit = () => crowded.store.edit('Again', (draft) => draft.apply(diff), { verbatim: true })
        expect(await bytesOf(crowded, edit), json(steps)).toBeLessThanOrEqual(bytes)
      }
      await crowded.stop()
    }
    report(
      `Sequences of edits replayed from the journal: ${sequences.length}, of ${sequences.flat().length} steps; inexact: 0`,
    )
  },
)
