import { pickBy } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { cleanLine, isBlank, isPlaceholder, quoted, squash } from '../../../../clean-text'
import { attempt, CellError, notice, type Batch, type ReadOptions } from '../../../batch'
import { readDelimited, tooManyRows } from '../../../tables/delimited'
import { readWorld } from './read'

const DELIMITERS = [',', ';', '\t', '|']
const OPENING = 2000
/** What the generator calls the land that no state holds. */
const NO_STATE = /^Neutrals$/

const isHeader = (cells: string[]): boolean => ['id', 'burg'].every((key) => cells.map(squash).includes(key))

/** Undefined unless the text is the generator's table of burgs, which has always had the columns Id and Burg. */
export function burgsDelimiter(text: string): string | undefined {
  const lines = text.slice(0, OPENING).split(/[\r\n]+/, 5)
  return DELIMITERS.find((mark) =>
    lines.some((line) => isHeader(line.split(mark)) && !line.split(mark).map(squash).includes('name')),
  )
}

const GROUPED = /^\d{1,3}(?:([.,'’\s])\d{3})(?:\1\d{3})*$/

/** People are whole and places have two decimals at most, so three digits after a mark are thousands. */
function numberIn(column: string, text: string): number {
  const plain = GROUPED.test(text)
    ? text.replace(/\D/g, '')
    : text.replace(/[.,'’\s](?=\d{3}[.,])/g, '').replace(',', '.')
  if (!/^-?\d+(?:\.\d+)?(?:e\+?\d+)?$/i.test(plain))
    throw new CellError(column, `${quoted(text)} is not a number.`)
  return Number(plain)
}

export function readBurgsTable(text: string, title: string, options: ReadOptions): Batch {
  const rows = readDelimited(text, burgsDelimiter(text) ?? ',')
  if (rows.length > LIMITS.importRows) throw tooManyRows()
  const top = rows.findIndex(({ cells }) => isHeader(cells))
  if (top === rows.length - 1) throw new InputError('The table lists no burgs.')
  const headers = rows[top]?.cells.map(squash) ?? []
  const isPartial = ['state', 'capital', 'port'].some((column) => !headers.includes(column))
  const problems: Batch['problems'] = []
  const burgs = rows.slice(top + 1).flatMap(({ number, cells }) => {
    const cell = (column: string): string => {
      const value = cleanLine(cells[headers.indexOf(squash(column))] ?? '')
      return isPlaceholder(value) ? '' : value
    }
    const figure = (column: string): number | undefined =>
      isBlank(cell(column)) ? undefined : numberIn(column, cell(column))
    const read = (): object => ({
      row: number,
      i: numberIn('Id', cell('Id')),
      name: cell('Burg'),
      population: figure('Population'),
      x: figure('X'),
      y: figure('Y'),
      stateName: cell('State').replace(NO_STATE, ''),
      isPartial,
      capital: cell('Capital'),
      port: cell('Port'),
      custom: pickBy(
        { Province: cell('Province'), Culture: cell('Culture'), Religion: cell('Religion') },
        Boolean,
      ),
    })
    return attempt(problems, number, read) ?? []
  })
  if (!headers.includes('x'))
    problems.push(notice('The table has no X and Y columns, so it moves no pin and places none.'))
  // The generator names the file "Mones Burgs 2024-04-20-09-52".
  const mapName = title.replace(/ Burgs \d{4}-.*$/, '')
  const world = { info: { mapName }, settings: { populationRate: 1 }, pack: { burgs: [0, ...burgs] } }
  const batch = readWorld(world, title, options)
  return { ...batch, format: 'Azgaar burgs', unit: 'row', problems: [...problems, ...batch.problems] }
}
