import { maxBy } from 'es-toolkit'
import { byIdentity } from '@shared/base/memo'
import type { RuleSystem } from '@shared/rules'
import { AMBIGUOUS_SYSTEMS, BUILT_IN_SYSTEMS } from '@shared/systems'
import { systemCalled } from '../../../columns/system'
import type { ReadOptions } from '../../batch'
import type { Block } from './blocks'
import { FOREIGN_LABELS } from './labels'
import { layoutFrom } from './layout/from-definition'
import { LayoutLabels } from './layout/labels'
import { RECOGNISED, surenessOf } from './layout/survey'
import { tidied } from './layout/tidy'
import type { BlockParts } from './parts'

/** A key stat and one telling label leave room for a system that knows every label there. */
const BY_KEY_STAT = 0.8
/** Fantasy Statblocks gives every creature Hit Dice, so there they say less. */
const BY_KEY_STAT_IN_FENCE = 0.6

export type ChoiceOptions = Pick<ReadOptions, 'rules' | 'system' | 'systemChoices' | 'wantedSystem'>

/** A system's own layout, or one made from its definition. */
export const labelsOf = byIdentity(({ importing, definition }: RuleSystem): LayoutLabels | null => {
  const layout = importing.layout ?? (definition && layoutFrom(definition.spirit))
  return layout ? new LayoutLabels(layout) : null
})

export const keepsAnything = ({ importing }: RuleSystem): boolean => importing.layout?.anyRows !== undefined

/** How surely each system that reads text recognises a statblock. `figures` is its reading by key stats. */
export function recognise(
  block: Block,
  figures: BlockParts,
  systems: readonly RuleSystem[],
): Map<RuleSystem, number> {
  const keys = new Set([
    ...figures.cells.keys(),
    ...block.labelled.flatMap(({ labels }) => labels.map(({ key }) => key)),
  ])
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.has(key))
  const isForeign =
    has(...FOREIGN_LABELS.map(([key]) => key)) ||
    BUILT_IN_SYSTEMS.some(({ importing }) => importing.pasted?.isForeign?.(has))
  const subtitle = figures.titles.slice(1).join()
  const text = block.labelled.flatMap((line) => (line.isProse ? [] : line.text)).join('\n')
  const sureness = new Map<RuleSystem, number>()
  for (const system of systems) {
    const [{ pasted, keyStat }, labels] = [system.importing, labelsOf(system)]
    if (pasted?.otherGames?.test(text)) sureness.set(system, 0)
    else if (pasted?.recognises(has, subtitle))
      sureness.set(system, block.fence ? BY_KEY_STAT_IN_FENCE : BY_KEY_STAT)
    else if (pasted)
      sureness.set(
        system,
        !isForeign && AMBIGUOUS_SYSTEMS.includes(system) && has(keyStat.key) ? RECOGNISED : 0,
      )
    else if (labels)
      sureness.set(system, keepsAnything(system) ? 0 : surenessOf(tidied(block.lines, labels), labels))
  }
  return sureness
}

/** The system to read a statblock in, and whether others with its key stat would do as well. */
export function chooseSystem(
  sureness: Map<RuleSystem, number>,
  row: number,
  options: ChoiceOptions,
): { system?: RuleSystem; isGuess?: boolean } {
  const systems = [...sureness.keys()]
  const named = (id?: string): RuleSystem | undefined => systems.find((system) => system.id === id)
  const recognising = systems.filter((system) => (sureness.get(system) ?? 0) >= RECOGNISED)
  const best = maxBy(recognising, (system) => sureness.get(system) ?? 0)
  const isGuess = !!best && AMBIGUOUS_SYSTEMS.includes(best) && sureness.get(best) === RECOGNISED
  const wanted = named(options.wantedSystem && systemCalled(options.rules, options.wantedSystem)?.id)
  const isWanted =
    wanted &&
    (!best ||
      keepsAnything(wanted) ||
      (recognising.includes(wanted) && (isGuess || !AMBIGUOUS_SYSTEMS.includes(wanted))))
  const chosen = named(options.systemChoices?.[row]) ?? (isWanted ? wanted : undefined)
  if (chosen) return { system: chosen }
  return {
    system: (isGuess ? named(options.system) : undefined) ?? best ?? systems.find(keepsAnything),
    isGuess,
  }
}
