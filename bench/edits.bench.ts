// What one edit costs in a large record, against the same edit in a small one.
import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { test } from '@playwright/test'
import { range, sum } from 'es-toolkit'
import { edited, emptyCampaign } from '@shared/campaign'
import { App } from '../e2e/support/app'
import { change, openCampaign } from '../e2e/support/campaign'
import { workOf } from './support/probes'
import { repeat, report } from './support/report'

const ROUNDS = 20
const BACKLOG = 1400

const stroke = (number: number) => ({
  lifts: true,
  radius: 9,
  path: range(20).map((step): [number, number] => [number / 7, step / 3]),
})

interface Size {
  characters: number
  strokes?: number
  otherNotes?: number
}

const SMALL = { characters: 4000, strokes: 50 }
const LARGE = { characters: 400_000, strokes: 5000 }

const campaignOf = ({ characters, strokes = 0, otherNotes = 0 }: Size) =>
  edited(emptyCampaign({ name: 'Edits' }), (draft) => {
    draft.put('notes', { id: 'note', name: 'Note', notes: 'All still. '.repeat(characters / 11) })
    for (const at of range(otherNotes)) draft.put('notes', { name: `Page ${at}`, notes: 'See [[Note]].' })
    draft.put('maps', { id: 'map', name: 'Map', fog: { strokes: range(strokes).map(stroke) } })
  })

/** Each makes one edit, and gives the milliseconds until it has gone as far as it can. */
const type = ({ page }: App) =>
  change(page, async (store) => {
    const start = performance.now()
    const { notes } = store.campaign.notes.get('note')
    store.edit('Type', (draft) => draft.update('notes', 'note', { notes: `${notes}x` }))
    await store.queue.saving.send()
    return performance.now() - start
  }) as Promise<number>

const brush = ({ page }: App) =>
  change(
    page,
    (store, stroke) => {
      const { fog } = store.campaign.maps.get('map')
      store.edit('Brush', (draft) =>
        draft.update('maps', 'map', { fog: { ...fog, strokes: [...fog.strokes, stroke] } }),
      )
    },
    stroke(1),
  )

async function journalBytes({ page, dataDir }: App) {
  await change(page, (store) => store.queue.flush())
  const names = (await readdir(dataDir, { recursive: true })).filter((name) => name.endsWith('.journal'))
  return sum(await Promise.all(names.map(async (name) => (await stat(join(dataDir, name))).size)))
}

/** A running count of what the page puts in IndexedDB, as JSON. */
const countDatabaseBytes = ({ page }: App) =>
  page.evaluateHandle(() => {
    const count = { bytes: 0 }
    const { put } = IDBObjectStore.prototype
    IDBObjectStore.prototype.put = function (row) {
      count.bytes += JSON.stringify(row).length
      return put.call(this, row)
    }
    return count
  })

async function heapBytes({ context, page }: App) {
  const session = await context.newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  return (await session.send('Runtime.getHeapUsage')).usedSize
}

async function withCampaign<T>(size: Size, measure: (app: App) => Promise<T>) {
  const app = await App.create()
  try {
    await app.start()
    await openCampaign(app, campaignOf(size))
    await app.goTo('Rules')
    return await measure(app)
  } finally {
    await app.dispose()
  }
}

async function bytesPerEdit(app: App) {
  const database = await countDatabaseBytes(app)
  const measures: Record<string, number[]> = {}
  for (const [name, edit] of Object.entries({ 'A keystroke': type, 'A fog stroke': brush })) {
    const totals = async () => ({
      journal: await journalBytes(app),
      database: await database.evaluate(({ bytes }) => bytes),
      'undo history': await heapBytes(app),
    })
    // The first edit also pays for compiling the code that it runs.
    await edit(app)
    const before = await totals()
    await repeat(ROUNDS, () => edit(app).then(() => journalBytes(app)))
    for (const [place, total] of Object.entries(await totals()))
      measures[`${name}: ${place}`] = [(total - before[place as keyof typeof before]) / ROUNDS]
  }
  return measures
}

test('bytes per edit', async () => {
  const small = await withCampaign(SMALL, bytesPerEdit)
  const large = await withCampaign(LARGE, bytesPerEdit)
  for (const [name, samples] of Object.entries(large)) {
    const atMost = name.endsWith('undo history') ? undefined : 1.1
    report({ name, samples, against: ['a hundredth the size', small[name]!], atMost, unit: 'bytes' })
  }
})

/** The processor time of one edit and its saving, in the window. */
async function workPerEdit(app: App) {
  const measure = (edit: typeof brush) =>
    repeat(
      5,
      async () =>
        (await workOf(app.page, () =>
          repeat(ROUNDS, () => edit(app).then(() => change(app.page, (store) => store.queue.flush()))),
        )) / ROUNDS,
    )
  await change(app.page, (store) => store.links().read())
  return { key: await measure(type), stroke: await measure(brush) }
}

test('time per edit', async () => {
  const small = await withCampaign({ ...SMALL, otherNotes: 50 }, workPerEdit)
  const large = await withCampaign({ ...LARGE, otherNotes: 50 }, workPerEdit)
  const crowded = await withCampaign({ ...SMALL, otherNotes: 5000 }, workPerEdit)
  for (const [name, samples, against] of [
    ['A keystroke in 400,000 characters', large.key, small.key],
    ['A keystroke among 5,000 notes', crowded.key, small.key],
    ['A fog stroke after 5,000 others', large.stroke, small.stroke],
  ] as const)
    report({
      name: `${name}: the window’s work`,
      samples,
      against: ['a hundredth the size', against],
      atMost: 2,
    })
})

test('edits with the host stopped', async () => {
  const times = await withCampaign({ characters: 400_000 }, async (app) => {
    await app.killHost()
    const times = await repeat(BACKLOG, () => type(app))
    await app.start()
    await app.page.getByRole('button', { name: 'Saved', exact: true }).waitFor()
    return times
  })
  report({
    name: 'The last 100 of 1,400 keys, with the host stopped',
    samples: times.slice(-100),
    against: ['the first 100', times.slice(0, 100)],
    atMost: 1.5,
  })
})
