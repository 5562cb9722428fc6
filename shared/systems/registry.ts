import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import {
  COMMON_BOND_KINDS,
  type BondKinds,
  type Catalogue,
  type MapLayer,
  type Rules,
  type RuleSystem,
} from '@shared/rules'
import { byName } from '@shared/base/text'
import { systemFrom } from './defined'
import { fifthEdition } from './built-in/5e'
import { asWritten } from './built-in/as-written'
import { percentile } from './built-in/percentile'
import { pf2e } from './built-in/pf2e'
import { mythras } from './mythras'
import { osr } from './osr'
import { rip } from './rip'
import { runequest } from './runequest'
import { veil } from './veil'

/** The systems that every campaign has, in the order the window lists them. A new one is its folder and a line here. */
export const BUILT_IN_SYSTEMS: readonly RuleSystem[] = [
  veil,
  mythras,
  runequest,
  osr,
  rip,
  fifthEdition,
  pf2e,
  percentile,
  asWritten,
]

/** Stands in where a campaign has no system turned on. */
export const DEFAULT_SYSTEM: RuleSystem = veil

export const BOND_KINDS: BondKinds = Object.assign(
  {},
  COMMON_BOND_KINDS,
  ...BUILT_IN_SYSTEMS.map((each) => each.play?.bondKinds),
)

export const MAP_LAYERS: ReadonlyMap<string, MapLayer> = new Map(
  BUILT_IN_SYSTEMS.flatMap((system) => system.mapLayers ?? []).map((layer) => [layer.id, layer]),
)

/** The systems that each key stat stands for, the surest stat first. */
export const SYSTEMS_BY_KEY_STAT = groupBy(
  BUILT_IN_SYSTEMS.toSorted((a, b) => b.importing.keyStat.precedence - a.importing.keyStat.precedence),
  ({ importing }) => importing.keyStat.key,
)

/** The systems that share their key stat. The first is assumed, until the GM chooses another. */
export const AMBIGUOUS_SYSTEMS = [...SYSTEMS_BY_KEY_STAT.values()].filter(({ length }) => length > 1).flat()

/** A campaign, or its rules. */
export type SystemSource = Pick<Rules, 'systems'>

const withOwn = byIdentity((own: Rules['systems']): readonly RuleSystem[] => [
  ...BUILT_IN_SYSTEMS,
  ...[...own.values()].sort(byName).map((definition) => systemFrom(definition)),
])

/** Every system that a campaign has, in use or not: the built-in ones, and then the GM's own. */
export const systemsOf = ({ systems }: SystemSource): readonly RuleSystem[] => withOwn(systems)

export const findSystem = (source: SystemSource, id: string | null): RuleSystem | undefined =>
  systemsOf(source).find((system) => system.id === id)

const cataloguesById = byIdentity(
  (systems: readonly RuleSystem[]) =>
    new Map(systems.flatMap(({ catalogues }) => catalogues).map((each) => [each.id, each])),
)

export const findCatalogue = (source: SystemSource, id = ''): Catalogue | undefined =>
  cataloguesById(systemsOf(source)).get(id)
