import { promiseTimeout, until, useIdle, useTimeoutFn } from '@vueuse/core'
import { wrap, type Remote } from 'comlink'
import { compact, isEqual } from 'es-toolkit'
import { onScopeDispose, ref, type Ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import type { Id } from '@shared/campaign'
import { cellName } from '@shared/world/grid'
import { addressOf, bareWords, withoutMarks } from '@shared/world/prose'
import type { SearchEntry, Finder } from './finder'
import { isSearched, SEARCHED_TABLES, searchedTexts, type SearchedTable } from './records'

/** Milliseconds of quiet, after opening or editing, before the index is brought up to date. */
const QUIET = 2000
/** Milliseconds without the pointer or a key, before each batch that nobody is waiting for: longer than the gaps in a run of zooms. */
const STILL = 1500
/** Records sent at a time: few enough that a search can slip in between. */
const BATCH = 200
/** A batch that nobody is waiting for ends sooner, so that a zoom which begins during it loses no frame. */
const BATCH_MS = 6

interface LiveFinder {
  finder(): Remote<Finder>
  /** How many records are still to be read. */
  waiting: Ref<number>
  /** Reads them now, without waiting for quiet. */
  catchUp(): Promise<void>
}

/** The open campaign's search index, which lives in a worker. */
export function useFinder(): LiveFinder {
  const store = useCampaign()
  const stale = new Map<string, { table: SearchedTable; id: Id }>()
  const waiting = ref(0)
  const wanted = ref(false)
  const { idle } = useIdle(STILL)
  let { rules } = store
  let worker: Worker | undefined
  let remote: Remote<Finder> | undefined
  let reading: Promise<void> | undefined

  function markStale(tables: readonly SearchedTable[]): void {
    for (const table of tables)
      for (const id of store.campaign[table].keys()) stale.set(addressOf({ table, id }), { table, id })
  }

  function finder(): Remote<Finder> {
    if (remote) return remote
    worker = new Worker(new URL('./finder.worker.ts', import.meta.url), { type: 'module' })
    markStale(SEARCHED_TABLES)
    return (remote = wrap<Finder>(worker))
  }

  function nextBatch(): [SearchEntry[], string[]] {
    const [entries, removed]: [SearchEntry[], string[]] = [[], []]
    const deadline = wanted.value ? Infinity : performance.now() + BATCH_MS
    for (const [key, { table, id }] of stale) {
      if (entries.length + removed.length === BATCH || performance.now() > deadline) break
      stale.delete(key)
      const record = store.campaign[table].get(id)
      const [name = '', ...texts] = record ? searchedTexts(table, record, store.rules) : []
      const text = texts.filter(Boolean).map((each) => bareWords(each, store.links().names))
      const cell = record && 'pin' in record && cellName(store.campaign, record.pin)
      const aliases = record && 'aliases' in record ? compact([...record.aliases, cell]).join(', ') : ''
      if (record)
        entries.push({
          key,
          kind: 'record',
          name: withoutMarks(name),
          aliases: withoutMarks(aliases),
          text: text.join('\n'),
        })
      else removed.push(key)
    }
    return [entries, removed]
  }

  /** Indexing waits its turn, so that it never makes the map stutter, nor holds up a large edit. */
  const turn = (): Promise<unknown> => until(() => wanted.value || (idle.value && !store.saving)).toBe(true)

  async function read(): Promise<void> {
    const index = finder()
    // Sheets are indexed under the present names of their homebrew and choices.
    if (rules !== store.rules) markStale(['spirits', 'mortals'])
    rules = store.rules
    waiting.value = stale.size
    await turn()
    while (!store.links().read(BATCH)) await promiseTimeout(0).then(turn)
    while ((waiting.value = stale.size) > 0) await index.update(...nextBatch()).then(turn)
  }

  const startReading = (): Promise<void> =>
    (reading ??= read().finally(() => {
      reading = undefined
      wanted.value = false
    }))
  const later = useTimeoutFn(startReading, QUIET)

  /** Names are quick to index, and are what is most often looked for. */
  function sendNames(): Promise<void> {
    const index = finder()
    const named = [...stale].flatMap(([key, { table, id }]) => {
      const record = store.campaign[table].get(id)
      return record && 'name' in record ? { key, name: withoutMarks(record.name) } : []
    })
    return index.introduce(named)
  }

  async function catchUp(): Promise<void> {
    wanted.value = true
    await Promise.all([sendNames(), startReading()])
  }

  store.onDiff((diff) => {
    for (const { table, id } of diff)
      if (isSearched(table)) stale.set(addressOf({ table, id }), { table, id })
    // A place is found by the number of its cell.
    if (diff.some((change) => change.table === 'maps' && !isEqual(change.before?.grid, change.after?.grid)))
      markStale(['locations'])
    later.start()
  })
  onScopeDispose(() => worker?.terminate())

  return { finder, waiting, catchUp }
}
