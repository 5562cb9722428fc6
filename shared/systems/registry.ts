import type { Catalogue, RuleSystem } from '@shared/rules'
import { mythras } from './mythras'
import { veil } from './veil'

/** Every rule system, in the order the window lists them. A new one is its folder and a line here. */
export const SYSTEMS: readonly RuleSystem[] = [veil, mythras]

export const findSystem = (id: string | null): RuleSystem | undefined =>
  SYSTEMS.find((system) => system.id === id)

export const findCatalogue = (id: string | undefined): Catalogue | undefined =>
  SYSTEMS.flatMap((system) => system.catalogues).find((catalogue) => catalogue.id === id)
