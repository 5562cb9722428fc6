import { z } from 'zod'
import { sumOf, type Explained, type Term } from '@shared/base/explained'
import { field, typedItems } from '@shared/rules'

const VARIABLES = ['POW', 'INT', 'INS', 'CHA', 'STR', 'CON', 'SIZ', 'DEX', 'Intensity'] as const
type Variable = (typeof VARIABLES)[number]

/** What each variable stands for on one sheet. INT and INS are the same term. */
export type Variables = Record<Variable, Term>

/** A number that scales with a spirit, written as "Range: 100×POW m" or "Stealth: 50+INT+CHA%". */
interface Figure {
  label: string
  unit: string
  terms: { factor: number; variable: Variable | undefined }[]
}

const TERM = String.raw`(?:(?:\d{1,6}\s*[×x*]\s*)?(?:${VARIABLES.join('|')})|\d{1,6})`
const FIGURE = new RegExp(String.raw`^([^:]+):\s*(${TERM}(?:\s*\+\s*${TERM})*)(%| km| m³| m| min)?$`, 'i')

const BETWEEN_FIGURES = /[;\n]/

export const parseFigures = (text: string): Figure[] =>
  typedItems(text, BETWEEN_FIGURES).map((line) => {
    const [, label = '', sum = '', unit = ''] = FIGURE.exec(line) ?? []
    const terms = sum.split('+').map((term) => ({
      factor: Number(/\d+/.exec(term)?.[0] ?? 1),
      variable: VARIABLES.find((name) => term.trim().toUpperCase().endsWith(name.toUpperCase())),
    }))
    return { label: label.trim(), unit, terms }
  })

export const evaluate = ({ terms }: Figure, variables: Variables): Explained<number | null> =>
  sumOf(
    ...terms.map(({ factor, variable }): Term => {
      if (!variable) return ['Base', factor]
      const [label, value, key] = variables[variable]
      return [factor === 1 ? label : `${factor} × ${label}`, value === null ? null : factor * value, key]
    }),
  )

const EXAMPLE = '“Range: 10×POW m; Stealth: 50+INT+CHA%”'

const figuresSchema = z
  .string()
  .refine(
    (text) => typedItems(text, BETWEEN_FIGURES).every((line) => FIGURE.test(line)),
    `must be written like ${EXAMPLE}`,
  )
  .default('')

export const figuresField = field.text('Figures', {
  schema: figuresSchema,
  hint: `Sums of POW, INT, CHA and Intensity, worked out for each spirit: ${EXAMPLE}.`,
})
