import { oneOf, type Random } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import type { Entry, Rules, RuleSystem } from '@shared/rules'
import { isAtHome, type Home } from './motifs'

export interface KindRequest extends Home {
  system: RuleSystem
  /** A kind's id or name. Without one, any kind that allows the strength and suits its home. */
  kind?: string | null
  /** Without one, any that the kind allows, the weak more often than the strong. */
  strength?: number | null
}

function candidateKinds({ system, kind, strength, ...home }: KindRequest, rules: Rules): Entry[] {
  const { kinds, strengths, strengthLabel } = system.spirit
  const chosen = kind
    ? (kinds.entries(rules).find(({ id }) => id === kind) ?? kinds.named(rules, kind))
    : undefined
  if (kind && !chosen) throw new InputError(`${system.name} has no kind of spirit called “${kind}”.`)
  const able = (chosen ? [chosen] : kinds.entries(rules)).filter(({ id }) =>
    strengths(id, rules).some(({ value }) => strength == null || value === strength),
  )
  if (able.length === 0)
    throw new InputError(
      `No ${chosen?.name ?? system.name} spirit has ${strengthLabel} ${strength ?? 'at all'}.`,
    )
  const local = able.filter(({ name }) => isAtHome(name, home))
  return local.length > 0 ? local : able
}

/** The kind's id and the strength: as asked for, or else chosen. */
export function chooseKind(
  request: KindRequest,
  random: Random,
  rules: Rules,
): { kind: string; strength: number } {
  const kind = oneOf(random, candidateKinds(request, rules)).id
  const anyStrength = (): number => oneOf(random, request.system.spirit.strengths(kind, rules)).value
  return { kind, strength: request.strength ?? Math.min(anyStrength(), anyStrength()) }
}
