import { upperFirst } from 'es-toolkit'
import type { Batch, Problem } from './batch'

/** "Row 4, column POW", or nothing for a problem with the whole file. */
export const placeOfProblem = (unit: Batch['unit'], { row, column }: Problem): string =>
  upperFirst(
    [row !== null && `${unit} ${row}`, column && `${unit === 'row' ? 'column ' : ''}${column}`]
      .filter(Boolean)
      .join(', '),
  )
