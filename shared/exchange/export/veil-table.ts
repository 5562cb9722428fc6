import type { Campaign, Location } from '@shared/campaign'
import type { Explained, Step } from '@shared/base/explained'
import { signed } from '@shared/base/text'
import { foreseen } from '@shared/story/plots'
import { readLocation } from '@shared/world/veil'
import { cleanLine } from '../clean-text'
import { tabulate } from '../columns/column'
import { LOCATION_COLUMNS, READING_COLUMNS, writtenLocation } from '../columns/sites'
import { writeCsv } from '../csv'
import type { Exporter } from './exporter'
import { writeJson } from './statblocks/json'

interface VeilRow {
  location: Location
  reading: Explained
}

function describeStep({ label, value, counted }: Step, index: number): string {
  // A base has no sign, whether it is the first step or one that lost to it.
  const isShift = typeof value === 'number' && (value < 0 || (counted && index > 0))
  return `${label} ${isShift ? signed(value) : value}${counted ? '' : ' (not counted)'}`
}

const reasonsOf = ({ steps }: Explained): string => steps.map(describeStep).join('; ')

/** Each location with its DC and reasons. The rest of the row is a location table, which imports again. */
export function veilTableCsv(campaign: Campaign, rows: readonly VeilRow[]): string {
  const records = rows.map(({ location, reading }) => {
    const { values, custom } = writtenLocation(campaign, location)
    return { values: { ...values, dc: reading.value, reasons: reasonsOf(reading) }, custom }
  })
  return writeCsv(tabulate(LOCATION_COLUMNS.toSpliced(1, 0, ...READING_COLUMNS), records))
}

const veilTableJson = (_: Campaign, rows: readonly VeilRow[]): string =>
  writeJson(
    rows.map(({ location, reading }) => ({
      name: location.name,
      dc: reading.value,
      steps: reading.steps.map(({ label, value, counted }) => ({ label, value, counted })),
      revealed: location.revealed,
    })),
  )

const NAME_WIDTH = 40

function veilTableText(_: Campaign, rows: readonly VeilRow[]): string {
  const lines: [name: string, dc: string, reasons: string][] = [
    ['Location', 'DC', 'Why'],
    ...rows.map(({ location, reading }): [string, string, string] => [
      cleanLine(location.name),
      String(reading.value),
      cleanLine(reasonsOf(reading)),
    ]),
  ]
  const width = lines.reduce((widest, [name]) => Math.min(NAME_WIDTH, Math.max(widest, name.length)), 0)
  return lines.map(([name, dc, reasons]) => `${name.padEnd(width)} ${dc.padStart(3)}  ${reasons}\n`).join('')
}

const FORMATS = [
  { id: 'text', label: 'Plain text', extension: 'txt', writeRows: veilTableText },
  { id: 'csv', label: 'CSV', extension: 'csv', writeRows: veilTableCsv },
  { id: 'json', label: 'JSON', extension: 'json', writeRows: veilTableJson },
]

/** The window's Veil view saves its own rows, as they are sorted and filtered there. */
export const VEIL_TABLE_EXPORTERS = FORMATS.map(({ writeRows, ...format }): Exporter => ({
  ...format,
  subject: { id: 'veil-table', label: 'Veil table' },
  options: ['time'],
  only: 'command',
  noun: () => 'the Veil table',
  title: ({ campaign }) => `${campaign.settings.name} Veil`,
  write({ campaign, time }) {
    const future = foreseen(campaign, time ?? campaign.settings.clock)
    const rows = [...campaign.locations.values()].map((location) => ({
      location,
      reading: readLocation(future, location.id, time),
    }))
    return writeRows(campaign, rows)
  },
}))
