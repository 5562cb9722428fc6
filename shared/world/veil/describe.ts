import type { Explained } from '@shared/base/explained'
import { signed } from '@shared/base/text'

/** The counted steps on one line: "15 Village (Marrow Fen), −4 The drowning". */
export const describeReading = ({ steps }: Explained): string =>
  steps
    .filter(({ counted }) => counted)
    .map(({ label, value }, index) => `${index === 0 ? value : signed(Number(value))} ${label}`)
    .join(', ')
