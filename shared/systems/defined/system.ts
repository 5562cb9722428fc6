import { systemTable, type SystemDefinition, type WrittenSystem } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import { catalogue, type Catalogue, type RuleSystem } from '@shared/rules'
import { compiledOf, type CompiledSheet } from './compiled'
import { mortalRulesFrom } from './mortal-rules'
import { playRulesFrom, poolTracker } from './play'
import { spiritRulesFrom } from './spirit-rules'
import { labelOf } from './stored-values'

export const defineSystem = (written: WrittenSystem): SystemDefinition => systemTable.schema.parse(written)

const ANY_KIND = { key: 'spirit', label: 'Spirit', description: '' }

const catalogueOf = (
  id: string,
  title: string,
  noun: string,
  entries: SystemDefinition['kinds'],
): Catalogue =>
  catalogue({
    id,
    title,
    noun,
    fields: {},
    builtIn: Object.fromEntries(
      entries.map((entry) => [labelOf(entry), { id: entry.key, description: entry.description }]),
    ),
  })

/** The first typed field that its strength comes from. */
function keyStatOf({ definition: { strength }, byKey, inputs, compile }: CompiledSheet): string {
  const reads = new Set([strength.tier, strength.hitDice].flatMap((text) => compile(text).reads))
  for (const { key } of reads) for (const field of byKey.get(key)?.formula.reads ?? []) reads.add(field)
  return ([...reads].find(({ type }) => type !== 'figure') ?? inputs[0])?.key ?? 'powers'
}

/** The rule system that a definition describes. Whatever is wrong in that comes to blank, and `problemsOf` says why. */
export const systemFrom = byIdentity((definition: SystemDefinition): RuleSystem => {
  const { id, name, summary, credit } = definition
  const compiled = compiledOf(definition)
  const kinds = catalogueOf(
    `${id}.kinds`,
    'Kinds of spirit',
    'kind',
    definition.kinds.length > 0 ? definition.kinds : [ANY_KIND],
  )
  const powers = catalogueOf(`${id}.powers`, 'Powers', 'power', definition.powers)
  const spirit = spiritRulesFrom(compiled.spirit, { kinds, powers })
  return {
    id,
    name,
    summary,
    credit,
    definition,
    spirit,
    mortal: mortalRulesFrom(compiled.mortal, spirit, { kinds, powers }),
    importing: { keyStat: { key: keyStatOf(compiled.spirit), precedence: 0 } },
    playState: { spirits: poolTracker.schema, mortals: poolTracker.schema },
    play: playRulesFrom(compiled),
    catalogues: [kinds, powers],
    houseTables: [],
    topics: [],
  }
})
