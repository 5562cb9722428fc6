import { z } from 'zod'
import { blankFlag, blankInt, blankText } from '@shared/rules'

export const SPELL_LEVELS = ['basic', 'advanced', 'master'] as const
export const CASTINGS = ['invocation', 'ritual'] as const
export const MOST_MINUTES = 1_000_000

export const spellSchema = z.object({
  path: z.string().default('primal'),
  level: z.enum(SPELL_LEVELS).default('basic'),
  casting: z.enum(CASTINGS).default('invocation'),
  /** As the book gives it: "5–15 min", "10 s". Blank for a plain invocation. */
  time: blankText,
  power: z.int().min(0).max(9).default(1),
  /** Marked with a plus: cast at whatever power the need calls for. */
  scalable: blankFlag,
  /** The top of a closed range, such as 1–2. */
  maxPower: blankInt(0, 9),
  /** How long its enchantment lasts at the usual mana level. Null if it has none, or no set time. */
  minutes: blankInt(1, MOST_MINUTES),
  concentration: blankFlag,
  untilSunrise: blankFlag,
  /** Makes a scroll or potion. */
  crafts: blankFlag,
  oddRule: blankText,
})

type BuiltInSpell = z.input<typeof spellSchema> & { name: string; description: string }

/** House readings of the book's "a minute or two", "some minutes" and "some hours". */
export const MOMENTS = 2
export const SOME_MINUTES = 5
export const SOME_HOURS = 180

type Lasting = number | 'concentration' | 'sunrise' | 'consumable'
type Row = [
  name: string,
  casting: string,
  power: string,
  description: string,
  oddRule: string,
  lasts?: Lasting,
]

/** Rows in the book's shorthand: a casting of "ritual 5 min" and a power of "1+" or "1-2". */
export const spellsOf = (
  path: string,
  byLevel: Record<(typeof SPELL_LEVELS)[number], Row[]>,
): BuiltInSpell[] =>
  SPELL_LEVELS.flatMap((level) =>
    byLevel[level].map(([name, casting, power, description, oddRule, lasts]) => {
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
