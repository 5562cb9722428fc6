import { isDice } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { byValue } from '@shared/base/memo'
import { fold, shortened } from '@shared/base/text'
import type { CataloguePick, Derived } from '@shared/rules'

/** What a formula comes to. Dice are text, null is blank, and a comparison is 1 or 0. */
export type Value = number | string | null
export type Operand = Value | CataloguePick[]
export type ValueType = Derived['type']

export const quoted = (text: string): string => `“${shortened(text, 40)}”`

const NUMBER = /^([+-]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?|[+-]?\.\d+)(?:\/([1-9]\d*))?$/

/** Typed words as a value: a number where they are one, such as "+2", "1,100" or "1/8". */
export function typedValue(typed: string): Value {
  const text = typed.trim()
  const [, number, divisor = 1] = NUMBER.exec(text.replace(/^[−–]/, '-')) ?? []
  const value = Number(number?.replaceAll(',', '')) / Number(divisor)
  return Number.isFinite(value) ? value : text || null
}

const canRoll = byValue(5000, isDice)
export const isRollable = (text: string): boolean => text.length <= LIMITS.formulaText && canRoll(text)

export function single(operand: Operand): Value {
  if (Array.isArray(operand)) throw new InputError('A list can only be read with count or amount.')
  return operand
}

export function asNumber(operand: NonNullable<Operand>): number {
  const value = single(operand)
  if (typeof value !== 'number') throw new InputError(`${quoted(String(value))} is not a number.`)
  return value
}

export function asDice(operand: NonNullable<Operand>): string {
  const text = String(single(operand))
  if (!isRollable(text)) throw new InputError(`${quoted(text)} is not dice that can be rolled.`)
  return text
}

export const holds = (operand: Operand): boolean => Boolean(single(operand))

/** A value as it is compared: "Large" is "large", and "2024" is 2024. */
export const comparable = (value: Value): Value =>
  typeof value === 'string' ? typedValue(fold(value)) : value

export const isSame = (a: Value, b: Value): boolean => a === b || comparable(a) === comparable(b)

/** A result within the limits. A hair off a short decimal is that number, so that floor(1.15 × 100) is 115. */
export function checked(value: Value): Value {
  if (typeof value === 'string' && value.length > LIMITS.formulaText)
    throw new InputError(`It comes to more than ${LIMITS.formulaText} characters.`)
  if (typeof value !== 'number') return value
  if (Number.isNaN(value)) throw new InputError('It comes to no number at all.')
  if (Math.abs(value) > LIMITS.formulaNumber) throw new InputError('It comes to more than a million million.')
  const short = Math.round(value * 1000) / 1000 + 0
  return Math.abs(value - short) < 1e-9 ? short : value
}
