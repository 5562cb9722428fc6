import type { Being } from '@shared/campaign'
import {
  applicable,
  isSpirit,
  listedNames,
  PERCENT_A_POINT,
  realmModifiers,
  SheetGap,
  totalModifier,
  type Blank,
  type PlayContext,
  type RollModifier,
} from '@shared/rules'

import { mortalFigures, readMortal } from '../mortal'
import { figuresOf, hasPower, readFields, roleOf, type Figures } from '../sheet'

/** What spirits and mortals have in common, each from their own kind of sheet. */
interface Profile extends Figures {
  pow: number | null
  armour: number
  hp: number | null
  role: string | null
  /** A guardian whose spirit combat takes hit points. */
  hurtsBody: boolean
}

export function profileOf(context: PlayContext, being: Being): Profile | null {
  const sheet = context.sheetOf(being)
  if (!sheet) return null
  if (!isSpirit(being)) {
    const { pow, armour, hp } = readMortal(sheet.fields)
    const figures = mortalFigures(sheet, context.rules)
    return { ...figures, pow, armour: armour ?? 0, hp, role: null, hurtsBody: false }
  }
  const { pow, armour, hurtsBody } = readFields(sheet.fields)
  const figures = figuresOf(sheet, context.rules)
  const role = roleOf(sheet, context.rules)
  return { ...figures, pow, armour: armour ?? 0, hp: null, role, hurtsBody: hurtsBody && role === 'guardian' }
}

export const mostMagicPoints = (context: PlayContext, being: Being): number =>
  Math.round(profileOf(context, being)?.magicPoints ?? 0)

/** Its Spirit Combat includes the `modifiers`. */
export type Fighter = Profile & {
  being: Being
  spiritCombat: number
  spiritDamage: string
  modifiers: RollModifier[]
}

/** The characteristics that someone must be given before they can fight. */
export function blanks(context: PlayContext, being: Being): Blank[] {
  const profile = profileOf(context, being)
  if (profile && ![profile.magicPoints, profile.spiritCombat, profile.spiritDamage].includes(null)) return []
  const { pow, cha } = (isSpirit(being) ? readFields : readMortal)(context.sheetOf(being)?.fields)
  return applicable(pow === null && { key: 'pow', name: 'POW' }, cha === null && { key: 'cha', name: 'CHA' })
}

export function fighterOf(context: PlayContext, being: Being): Fighter {
  const profile = profileOf(context, being)
  if (profile?.magicPoints == null || profile.spiritCombat === null || profile.spiritDamage === null) {
    const unfilled = blanks(context, being)
    throw new SheetGap(being, `${listedNames(unfilled)} on a RuneQuest sheet to fight`, unfilled[0]?.key)
  }
  const modifiers = realmModifiers(context, being, PERCENT_A_POINT)
  const spiritCombat = Math.max(0, profile.spiritCombat + totalModifier(modifiers))
  return { ...profile, being, modifiers, spiritCombat, spiritDamage: profile.spiritDamage }
}

export function powOf(context: PlayContext, being: Being): number {
  const pow = profileOf(context, being)?.pow ?? null
  if (pow === null) throw new SheetGap(being, 'POW on a RuneQuest sheet', 'pow')
  return pow
}

export function wields(context: PlayContext, spirit: Being, power: string): boolean {
  const sheet = isSpirit(spirit) && context.sheetOf(spirit)
  return sheet ? hasPower(sheet, power, context.rules) : false
}
