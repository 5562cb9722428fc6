import type { JsonFields, Sheet, Terrain } from '@shared/campaign'
import { oneOf, type Random } from '@shared/dice'
import { InputError } from '@shared/errors'
import type { Entry, Rules, RuleSystem } from '@shared/rules'
import { suitsTerrain } from './motifs'

export interface SheetRequest {
  system: RuleSystem
  /** A kind's id or name. Without one, any kind that allows the strength and suits the terrain. */
  kind?: string | null
  /** Without one, any that the kind allows, the weak more often than the strong. */
  strength?: number | null
  terrain?: Terrain | null
  /** Fields of the sheet to keep. */
  lockedFields?: JsonFields
}

function candidateKinds({ system, kind, strength, terrain }: SheetRequest, rules: Rules): Entry[] {
  const { kinds, strengths, strengthLabel } = system.spirit
  const chosen = kind ? kinds.find(rules, kind) : undefined
  if (kind && !chosen) throw new InputError(`${system.name} has no kind of spirit called “${kind}”.`)
  const able = (chosen ? [chosen] : kinds.entries(rules)).filter(({ id }) =>
    strengths(id, rules).some(({ value }) => strength == null || value === strength),
  )
  if (able.length === 0)
    throw new InputError(
      `No ${chosen?.name ?? system.name} spirit has ${strengthLabel} ${strength ?? 'at all'}.`,
    )
  const local = able.filter(({ name }) => terrain && suitsTerrain(name, terrain))
  return local.length > 0 ? local : able
}

export function generateSheet(request: SheetRequest, random: Random, rules: Rules): Sheet {
  const { spirit } = request.system
  const kind = oneOf(random, candidateKinds(request, rules)).id
  const anyStrength = (): number => oneOf(random, spirit.strengths(kind, rules)).value
  const strength = request.strength ?? Math.min(anyStrength(), anyStrength())
  return spirit.generate({ kind, strength, locked: request.lockedFields ?? {} }, random, rules)
}
