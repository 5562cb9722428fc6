import { z } from 'zod'
import { underwaySchema } from '@shared/campaign'
import { TABLES } from '@shared/campaign/tables'
import type { RuleSystem } from '@shared/rules'
import { BOND_KINDS, HOUSE_TABLES, BUILT_IN_SYSTEMS } from '@shared/systems'

/** Schemas, by the path of what they describe in a stored campaign. */
type Described = Record<string, z.ZodType | undefined>

const ofSystem = ({ id, spirit, mortal, playState = {}, catalogues }: RuleSystem): Described => ({
  [`spirits.sheets.${id}.fields`]: spirit.schema,
  [`mortals.sheets.${id}.fields`]: mortal.schema,
  [`spirits.state.${id}`]: playState.spirits,
  [`mortals.state.${id}`]: playState.mortals,
  [`settings.scene.state.${id}`]: playState.scene,
  ...Object.fromEntries([
    ...Object.entries(playState.bonds ?? {}).map(([kind, schema]) => [`bonds(${id} ${kind}).state`, schema]),
    ...catalogues.map((catalogue) => [`homebrew(${catalogue.id}).fields`, catalogue.schema]),
  ]),
})

const UNLIMITED = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER]

/** One line for each thing that a JSON Schema allows, so that a change to it is a change of few lines. */
function linesOf(path: string, schema): string[] {
  const { type, anyOf, oneOf, properties, required, items, prefixItems, additionalProperties, ...rest } =
    schema
  const { $schema, propertyNames, enum: values, default: usual, ...limits } = rest
  const shown = Object.entries(limits).flatMap(([key, value]) =>
    UNLIMITED.includes(value) ? [] : ` ${key}=${JSON.stringify(value)}`,
  )
  const kindOf = (option) => (option.properties?.kind?.const ? `(${option.properties.kind.const})` : '')
  return [
    ...(Object.keys(schema).length === 0 ? [`${path}: any JSON`] : []),
    ...(values ?? []).map((value) => `${path}: ${JSON.stringify(value)}`),
    ...(values ? [] : [type ?? []].flat()).map((each) => `${path}: ${each}${shown.join('')}`),
    ...(usual === undefined ? [] : [`${path}: by default ${JSON.stringify(usual)}`]),
    ...(anyOf ?? oneOf ?? []).flatMap((option) => linesOf(path + kindOf(option), option)),
    ...(required ?? []).map((key) => `${path}.${key}: required`),
    ...Object.entries(properties ?? {}).flatMap(([key, part]) => linesOf(`${path}.${key}`, part)),
    ...[...(prefixItems ?? []), ...(items ? [items] : [])].flatMap((item) =>
      linesOf(path, item).map((line) => line.replace(path, `${path}[]`)),
    ),
    ...(additionalProperties ? linesOf(`${path}.*`, additionalProperties) : []),
  ]
}

function snapshotOf(described: Described): string {
  const lines = Object.entries(described).flatMap(([path, schema]) =>
    schema ? linesOf(path, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })) : [],
  )
  return `${[...new Set(lines)].sort().join('\n')}\n`
}

/** Every schema of stored data, as text by file name. */
export const schemaSnapshots = (): Record<string, string> =>
  Object.fromEntries([
    ...Object.entries(TABLES).map(([table, { schema }]) => [`${table}.txt`, snapshotOf({ [table]: schema })]),
    // The rule systems, and not the table, say which kinds of bond there are.
    [
      'bonds.txt',
      snapshotOf({ bonds: TABLES.bonds.schema.extend({ kind: z.enum(Object.keys(BOND_KINDS)) }) }),
    ],
    ...BUILT_IN_SYSTEMS.map((system) => [`system-${system.id}.txt`, snapshotOf(ofSystem(system))]),
    [
      'house-tables.txt',
      snapshotOf(Object.fromEntries(HOUSE_TABLES.map(({ id, schema }) => [`settings.house.${id}`, schema]))),
    ],
    ['unfinished-action.txt', snapshotOf({ underway: underwaySchema })],
  ])
