import { groupBy } from '@shared/base/group-by'
import {
  COMMON_BOND_KINDS,
  type BondKinds,
  type Catalogue,
  type MapLayer,
  type RuleSystem,
} from '@shared/rules'
import { mythras } from './mythras'
import { osr } from './osr'
import { rip } from './rip'
import { runequest } from './runequest'
import { veil } from './veil'

/** Every rule system, in the order the window lists them. A new one is its folder and a line here. */
export const SYSTEMS: readonly RuleSystem[] = [veil, mythras, runequest, osr, rip]

/** Stands in where a campaign has no system turned on. */
export const DEFAULT_SYSTEM: RuleSystem = veil

export const BOND_KINDS: BondKinds = Object.assign(
  {},
  COMMON_BOND_KINDS,
  ...SYSTEMS.map((each) => each.play?.bondKinds),
)

export const MAP_LAYERS: ReadonlyMap<string, MapLayer> = new Map(
  SYSTEMS.flatMap((system) => system.mapLayers ?? []).map((layer) => [layer.id, layer]),
)

/** The systems that each key stat stands for, the surest stat first. */
export const SYSTEMS_BY_KEY_STAT = groupBy(
  SYSTEMS.toSorted((a, b) => b.importing.keyStat.precedence - a.importing.keyStat.precedence),
  ({ importing }) => importing.keyStat.key,
)

/** The systems that share their key stat. The first is assumed, until the GM chooses another. */
export const AMBIGUOUS_SYSTEMS = [...SYSTEMS_BY_KEY_STAT.values()].filter(({ length }) => length > 1).flat()

export const findSystem = (id: string | null): RuleSystem | undefined =>
  SYSTEMS.find((system) => system.id === id)

export const findCatalogue = (id: string | undefined): Catalogue | undefined =>
  SYSTEMS.flatMap((system) => system.catalogues).find((catalogue) => catalogue.id === id)
