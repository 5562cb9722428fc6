import type { Explained } from '@shared/base/explained'
import { signed } from '@shared/base/text'

const THICKNESSES = ['Torn', 'Very thin', 'Thin', 'Thick'] as const

/** The Veil as a word, for a GM to whom a DC says nothing. Each word covers five points. */
export const thicknessOf = (dc: number): string => THICKNESSES[Math.floor(dc / 5)] ?? 'Very thick'

/** The counted steps on one line: "15 Village (Marrow Fen), −4 The drowning". */
export const describeReading = ({ steps }: Explained): string =>
  steps
    .filter(({ counted }) => counted)
    .map(({ label, value }, index) => `${index === 0 ? value : signed(Number(value))} ${label}`)
    .join(', ')
