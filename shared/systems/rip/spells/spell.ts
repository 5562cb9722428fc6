import { z } from 'zod'
import { blankInt, field, type BuiltIn } from '@shared/rules'
import { paths } from '../paths'

export const SPELL_LEVELS = ['basic', 'advanced', 'master'] as const
export const CASTINGS = ['invocation', 'ritual'] as const
export const MOST_MINUTES = 1_000_000

export const SPELL_FIELDS = {
  path: field.entry('Path', paths, { schema: z.string().default('primal') }),
  level: field.choice('Level', z.enum(SPELL_LEVELS).default('basic')),
  casting: field.choice('Cast as', z.enum(CASTINGS).default('invocation')),
  /** As the book gives it: "5–15 min", "10 s". Blank for a plain invocation. */
  time: field.text('Casting time'),
  power: field.number('Power level', z.int().min(0).max(9).default(1)),
  /** Marked with a plus in the book. */
  scalable: field.flag('Often cast with more power'),
  maxPower: field.number('Up to power level', blankInt(0, 9)),
  /** How long its enchantment lasts at the usual mana level. Null if it has none, or no set time. */
  minutes: field.number('Lasts about', blankInt(1, MOST_MINUTES), { unit: 'min' }),
  concentration: field.flag('Lasts while concentrating'),
  untilSunrise: field.flag('Lasts until sunrise'),
  crafts: field.flag('Makes a consumable'),
  oddRule: field.text('Odd rule (house)', { secret: true }),
}

type BuiltInSpell = BuiltIn<typeof SPELL_FIELDS> & { name: string }

/** House readings of the book's "a minute or two", "some minutes" and "some hours". */
export const MOMENTS = 2
export const SOME_MINUTES = 5
export const SOME_HOURS = 180

type Lasting = number | 'concentration' | 'sunrise' | 'consumable'
type Row = [heading: string, description: string, oddRule: string, lasts?: Lasting]

/** Spells by name, each headed in the book's shorthand: "ritual 5 min, power 1+" or "invocation, power 1-2". */
export const spellsOf = (
  path: string,
  byLevel: Record<(typeof SPELL_LEVELS)[number], Record<string, Row>>,
): BuiltInSpell[] =>
  SPELL_LEVELS.flatMap((level) =>
    Object.entries(byLevel[level]).map(([name, [heading, description, oddRule, lasts]]) => {
      const [casting = '', power = ''] = heading.split(', power ')
      const [kind, ...time] = casting.split(' ')
      const [, upTo] = power.split('-')
      return {
        name,
        description,
        oddRule,
        path,
        level,
        casting: kind === 'ritual' ? 'ritual' : 'invocation',
        time: time.join(' ') || null,
        power: parseInt(power),
        scalable: power.endsWith('+'),
        maxPower: upTo ? Number(upTo) : null,
        minutes: typeof lasts === 'number' ? lasts : null,
        concentration: lasts === 'concentration',
        untilSunrise: lasts === 'sunrise',
        crafts: lasts === 'consumable',
      }
    }),
  )
