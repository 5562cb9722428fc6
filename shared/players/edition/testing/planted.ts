import { fromDocument, TABLE_NAMES, TABLES, type TableName } from '@shared/campaign'

/** Every mark in a text, as `hidden.spirits.name` or `shown.spirits.trueName`. */
export const marksIn = (text: string) =>
  [...new Set([...text.matchAll(/MARK\((.+?)\)/g)].map(([, mark]) => mark))].sort()

const mark = (path: string[]) => `MARK(${path.join('.')})`

/** These must name something that exists. */
const REFERENCE = /^(id|\w+Ids?|systems?|convertedFrom|place)$/

/** The value with a mark in every place where its schema takes free text. Empty lists and dictionaries gain an entry. */
function plant(schema, value, path: string[]) {
  const isField = path.length > 2
  if ((isField && REFERENCE.test(path.at(-1)!)) || path.join('.').endsWith('bonds.kind')) return value
  const { def } = schema
  if (def.innerType) return plant(def.innerType, value, path)
  if (def.type === 'lazy') return typeof value === 'string' ? mark(path) : value
  if (def.type === 'string') {
    // A long text also holds a secret part, and a link to what is hidden.
    const long = `${mark(path)} %%${mark(['aside', ...path])}%% [[${mark(['hidden', 'locations', 'name'])}]]`
    if (schema.safeParse(long.padEnd(1000)).success) return long
    return schema.safeParse(mark(path)).success ? mark(path) : value
  }
  if (value == null) return value
  if (def.type === 'union') {
    const option = def.options.find((each) => each.safeParse(value).success)
    return plant(option, value, path)
  }
  if (def.type === 'object')
    return Object.fromEntries(
      Object.entries(def.shape).map(([key, field]) => [key, plant(field, value[key], [...path, key])]),
    )
  const orOne = (inner, entries, entry) =>
    entries.length === 0 && inner.safeParse('text').success ? [entry] : entries
  if (def.type === 'array')
    return orOne(def.element, value, 'text').map((each) => plant(def.element, each, path))
  if (def.type === 'record')
    return Object.fromEntries(
      orOne(def.valueType, Object.entries(value), [mark(path), 'text']).map(([key, each]) => [
        key,
        plant(def.valueType, each, path),
      ]),
    )
  return value
}

/** The least that makes a record of each table valid, and reaches its optional parts. */
function skeletons(id: string, x: number): Partial<Record<TableName, object>> {
  const being = { locationId: id, sheets: { veil: {}, [id]: {} }, state: { unknown: {} } }
  const parts = [{ key: 'part' }]
  const sheet = { fields: parts, sections: parts, pools: parts, rolls: parts }
  return {
    settings: {
      house: { unknown: [{}] },
      scene: { locationId: 'hidden', spiritIds: ['hidden', 'shown'], state: { unknown: {} } },
    },
    maps: { fog: { lifted: true }, background: { kind: 'terrain', seed: 'text' } },
    locations: { pin: { mapId: 'shown', at: [x, 300] } },
    zones: { mapId: 'shown', shape: { kind: 'circle', center: [x, 300], radius: 90 } },
    routes: { mapId: 'shown', path: [100, 200].map((y) => [x, y]) },
    crossings: { fromId: 'shown', toId: 'hidden' },
    veilChanges: { reason: 'text', locationId: id, amount: -2, start: 0 },
    events: { locationId: id, shift: -1, when: { kind: 'once', start: 0 } },
    spirits: being,
    mortals: being,
    bonds: { kind: 'pact', spiritId: id, mortalId: id, since: 0 },
    memberships: { courtId: id, member: { table: 'spirits', id } },
    relations: { from: { table: 'spirits', id: 'shown' }, label: 'text', to: { table: 'mortals', id } },
    plots: { start: 0, owner: { table: 'spirits', id: 'hidden' } },
    plotSteps: { plotId: id, order: 1, trigger: { kind: 'manifestation' } },
    clues: { truthId: id, sources: [{ table: 'spirits', id: 'hidden' }] },
    sightings: { spiritId: id, at: 0, level: 'presence', roll: 12, bonus: 1, dc: 10 },
    pictures: { image: { hash: '0'.repeat(64), type: 'image/png', width: 8, height: 8 } },
    vaultFiles: { vault: 'text', path: 'text', record: { table: 'notes', id } },
    systems: { spirit: sheet, mortal: sheet, tables: parts, kinds: parts, powers: parts },
    homebrew: { catalogue: 'unknown' },
    log: { at: 0, sequence: x, title: 'text' },
    unfinished: { encounter: { systemId: 'text', seed: 'text' } },
    trash: { deletedAt: 0, changes: [{ table: 'notes', before: {}, after: {} }] },
  }
}

function planted(table: TableName, id: 'shown' | 'hidden') {
  const own = table === 'settings' ? {} : { id, revealed: id === 'shown' }
  const record = TABLES[table].schema.parse({
    name: 'text',
    ...own,
    ...skeletons(id, id === 'shown' ? 300 : 700)[table],
  })
  return plant(TABLES[table].schema, record, [id, table])
}

/**
 * Two records in every table, with the ids `shown` (revealed, if it can be) and `hidden`. The fields to
 * mark are read from the schemas, so one added later is marked too.
 */
export const plantedCampaign = () =>
  fromDocument(
    Object.fromEntries(
      TABLE_NAMES.map((table) => [
        table,
        table === 'settings'
          ? [planted(table, 'shown')]
          : [planted(table, 'shown'), planted(table, 'hidden')],
      ]),
    ),
  )
