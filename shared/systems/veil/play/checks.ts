import { dayOf, timeAt } from '@shared/world/calendar'
import type { Being, Minutes, Spirit } from '@shared/campaign'
import { realmModifiers, SheetGap, type Play, type PlayContext, type Procedure } from '@shared/rules'
import { counted, figure } from '@shared/base/text'
import { describeMargin, rollD20, type D20Term } from '../../d20-kit/d20'
import { checkRulings } from '../house'
import { mayActOnHolyGround, type ManifestationLevel } from '@shared/world/veil'
import { figuresOf, isChimera } from '../sheet'
import { spiritState } from './state'

const APPARITION_BONUS = 4

interface Strength {
  veilBonus: number
  resonanceBonus: number
  checksPerDay: number
  manifestMinutes: number
  possessionThreshold: number
  chimera: boolean
}

/** Null while the spirit has no Hit Dice, of its own or by conversion. */
export function strengthOf(context: PlayContext, spirit: Being): Strength | null {
  const sheet = context.sheetOf(spirit)
  const figures = sheet && figuresOf(sheet)
  if (!sheet || !figures || figures.veilBonus === null) return null
  return {
    veilBonus: figures.veilBonus,
    resonanceBonus: figures.resonanceBonus ?? 0,
    checksPerDay: figures.checksPerDay ?? 1,
    manifestMinutes: Math.max(1, Math.round(figures.manifestMinutes ?? 10)),
    possessionThreshold: figures.possessionThreshold ?? 0,
    chimera: isChimera(sheet, context.rules),
  }
}

export function requireStrength(context: PlayContext, spirit: Being): Strength {
  const strength = strengthOf(context, spirit)
  if (!strength) throw new SheetGap(spirit, 'Hit Dice to make a Veil Check', 'hd')
  return strength
}

/** The bonuses that every check of this spirit has now. */
export function bonusesOf(context: PlayContext, spirit: Being): D20Term[] {
  const { veilBonus, resonanceBonus } = requireStrength(context, spirit)
  const { resonant, modifier } = spiritState.of(context, spirit)
  return [
    ['Half its HD', veilBonus],
    ['Resonance', resonant ? resonanceBonus : 0],
    ['Other modifiers', modifier],
    ...realmModifiers(context, spirit),
  ]
}

export function whyNoCheck(context: PlayContext, spirit: Spirit): string | undefined {
  const strength = strengthOf(context, spirit)
  const { level, checksUsed } = spiritState.of(context, spirit)
  if (!strength) return 'It has no Hit Dice yet.'
  if (context.place.holy && !mayActOnHolyGround(spirit, context.rules)) return 'This is holy ground.'
  if (!level && checksUsed >= strength.checksPerDay)
    return `It has used its ${counted(strength.checksPerDay, 'Veil Check')} until ${dayBreak(context)}.`
  return undefined
}

/** What the start of a day is called. */
export const dayBreak = ({ rules }: PlayContext): string =>
  checkRulings.get(rules, 'dawn') ? 'dawn' : 'midnight'

export function nextDay(context: PlayContext, after = context.now): Minutes {
  const { calendar } = context.campaign.settings
  return checkRulings.get(context.rules, 'dawn')
    ? context.nextDawn(after)
    : timeAt(calendar, dayOf(calendar, after) + 1)
}

/** Records something that the next day undoes. */
export function forToday(play: Play, spirit: Being, changes: Parameters<typeof spiritState.set>[2]): void {
  spiritState.set(play, spirit, { ...changes, dayEnds: nextDay(play) })
}

/** Makes a check against the Veil here and now, and returns its margin. */
export function* veilCheck(
  play: Play,
  spirit: Being,
  outcome: (margin: number) => string,
  extra: D20Term[] = [],
): Procedure<number> {
  const { name, dc } = play.place
  const bonuses = [...bonusesOf(play, spirit), ...extra]
  const margin = yield* rollD20('Veil Check', bonuses, [`DC at ${name}`, dc.value], outcome)
  const { level, checksUsed } = spiritState.of(play, spirit)
  if (!level || !checkRulings.get(play.rules, 'freeWhileManifested'))
    forToday(play, spirit, { checksUsed: checksUsed + 1 })
  play.say(`Total ${figure(dc.value + margin)}, against DC ${dc.value}. ${describeMargin(margin)}.`)
  return margin
}

export const apparitionBonus = (level: ManifestationLevel | null): D20Term => [
  'Apparition',
  level === 'apparition' ? APPARITION_BONUS : 0,
]

/** Whether a spirit gets through the Veil to act. One that is fully manifested need not roll. */
export function* reachAcross(play: Play, spirit: Being, alwaysChecks = false): Procedure<boolean> {
  const { level } = spiritState.of(play, spirit)
  if (level === 'manifestation' && !alwaysChecks) {
    play.say(`${spirit.name} is fully manifested, and needs no Veil Check.`)
    return true
  }
  const extra = [apparitionBonus(level)]
  return (yield* veilCheck(play, spirit, (margin) => (margin < 0 ? 'Fails' : 'Gets through'), extra)) >= 0
}
