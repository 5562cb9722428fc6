import { mapValues, omit } from 'es-toolkit'
import { z } from 'zod'
import type { Being, PoolDefinition } from '@shared/campaign'
import { step } from '@shared/base/explained'
import {
  actionsOf,
  beingTracker,
  isSpirit,
  realmModifiers,
  SheetGap,
  type Play,
  type PlayContext,
  type PlayRules,
  type Status,
  type Timer,
} from '@shared/rules'
import type { CompiledSheet } from './compiled'
import { figuresOf, stepsOf } from './figures'
import { evaluateAs } from './formula/compile'
import { shownFormula, type Side } from './formula/text'
import { asNumber } from './formula/values'
import { makeRoll } from './rolling'
import { compileRoll } from './rolls'
import { labelOf, valueIn, wordsOf } from './stored-values'

const BUTTONS = 3

/** What each pool has lost, by its key, and when it first did. Less than nothing is points to spare. */
export const poolTracker = beingTracker({
  pools: z.record(z.string(), z.object({ lost: z.number(), since: z.int() })).default({}),
})

function setLost(play: Play, being: Being, { key }: PoolDefinition, lost: number): void {
  const { pools } = poolTracker.of(play, being)
  const since = pools[key]?.since ?? play.now
  poolTracker.set(play, being, {
    pools: lost === 0 ? omit(pools, [key]) : { ...pools, [key]: { lost, since } },
  })
}

export function playRulesFrom(sheets: Record<Side, CompiledSheet>): PlayRules {
  const sides = mapValues(sheets, (compiled) => {
    const { definition, side } = compiled
    const { pools, rolls } = definition[side]
    return {
      compiled,
      pools: pools.map((pool) => ({
        pool,
        most: compiled.compile(pool.formula),
        working: shownFormula(definition, side, pool.formula, []).trim(),
      })),
      rolls: rolls.map((roll) => compileRoll(compiled, roll)),
    }
  })
  const sideOf = (being: Being): (typeof sides)[Side] => sides[isSpirit(being) ? 'spirit' : 'mortal']

  function status(context: PlayContext, being: Being | null): Status[] {
    const sheet = being && context.sheetOf(being)
    if (!being || !sheet) return []
    const { compiled, pools } = sideOf(being)
    const { scope, derived } = figuresOf(compiled, sheet)
    const tracked = pools.flatMap(({ pool, most, working }): Status[] => {
      const { value: max } = evaluateAs(most, scope, asNumber)
      const lost = poolTracker.of(context, being).pools[pool.key]?.lost ?? 0
      // A pool with no formula is a tally, which counts up from nothing.
      if (max === null && !most.isBlank) return []
      const set = (play: Play, left: number): void => setLost(play, being, pool, (max ?? 0) - left)
      const steps = [...stepsOf(most, scope), ...(max === null ? [] : [step(`When full: ${working}`, max)])]
      return [
        { key: pool.key, label: labelOf(pool), value: (max ?? 0) - lost, max: max ?? undefined, steps, set },
      ]
    })
    const statRow = compiled.fields.flatMap(({ field }): Status[] => {
      const figure = derived.get(field.key)
      const value = figure ? figure.value : valueIn(sheet.fields, field)
      if (field.place !== 'row' || value === null || Array.isArray(value)) return []
      return [
        { label: labelOf(field), value: wordsOf(field, value) ?? '', steps: figure?.steps, folded: true },
      ]
    })
    return [...tracked, ...statRow.filter(({ label }) => !tracked.some((pool) => pool.label === label))]
  }

  const refills = (context: PlayContext, being: Being): Timer[] =>
    sideOf(being).pools.flatMap(({ pool }) => {
      const loss = poolTracker.of(context, being).pools[pool.key]
      if (!loss || !pool.refillsAtDawn) return []
      return {
        id: `${being.id}/${pool.key}`,
        at: context.nextDawn(loss.since),
        label: `${being.name} recovers ${labelOf(pool)}`,
        run: (play) => setLost(play, being, pool, 0),
      }
    })

  return {
    status,
    timers: (context) => context.withState().flatMap((being) => refills(context, being)),
    actions: (context) =>
      context.everyone.flatMap((being) => {
        const sheet = context.sheetOf(being)
        if (!sheet) return []
        const { compiled, rolls } = sideOf(being)
        return actionsOf(
          being,
          rolls.map((roll, index) => ({
            key: roll.own.key,
            label: labelOf(roll.own),
            common: index < BUTTONS,
            run: (play) =>
              makeRoll(
                compiled,
                roll,
                play.sheetOf(being) ?? sheet,
                (label, key) => new SheetGap(being, `a value for ${label}`, key),
                (worth) => realmModifiers(play, being, worth),
              ),
          })),
        )
      }),
  }
}
