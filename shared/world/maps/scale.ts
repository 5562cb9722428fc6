import type { CampaignMap, Point } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { distance } from '@shared/base/geometry'

export type Scale = NonNullable<CampaignMap['scale']>
export type DistanceUnit = Scale['unit']
export type ScaleBar = { label: string; pixels: number }

export const METRES_IN: Record<DistanceUnit, number> = { m: 1, km: 1000, ft: 0.3048, mi: 1609.344 }
const SMALLER: Partial<Record<DistanceUnit, DistanceUnit>> = { km: 'm', mi: 'ft' }

export const pathLength = (path: readonly Point[]): number =>
  path.reduce((total, point, index) => total + distance(path[index - 1] ?? point, point), 0)

/** The scale at which a line of so many map units is this long. */
export function scaleFrom(units: number, length: number, unit: DistanceUnit): Scale {
  if (!(units > 0 && length > 0)) throw new InputError('A distance must be more than 0.')
  return { metresPerUnit: (length * METRES_IN[unit]) / units, unit }
}

const unitFor = (metres: number, unit: DistanceUnit): DistanceUnit =>
  metres < METRES_IN[unit] * 0.9999 ? (SMALLER[unit] ?? unit) : unit

function withUnit(length: number, unit: DistanceUnit): string {
  const digits = length < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }
  return `${length.toLocaleString('en', digits)} ${unit}`
}

/** "2.35 km". Under a kilometre or a mile, it is given in metres or feet. */
export function formatDistance(metres: number, preferred: DistanceUnit): string {
  const unit = unitFor(metres, preferred)
  return withUnit(metres / METRES_IN[unit], unit)
}

/** The longest round distance that fits in `maxPixels`. */
export function scaleBar(scale: Scale, unitsPerPixel: number, maxPixels: number): ScaleBar {
  const metresPerPixel = unitsPerPixel * scale.metresPerUnit
  // Few can turn thousands of feet into miles at a glance, so a bar keeps to miles down to a tenth.
  const unit = unitFor(metresPerPixel * maxPixels * (scale.unit === 'mi' ? 10 : 1), scale.unit)
  const longest = (metresPerPixel * maxPixels) / METRES_IN[unit]
  const magnitude = 10 ** Math.floor(Math.log10(longest))
  const length = ([5, 2].find((digit) => digit * magnitude <= longest) ?? 1) * magnitude
  return { label: withUnit(length, unit), pixels: (length * METRES_IN[unit]) / metresPerPixel }
}

export const travelMinutes = (metres: number, minutesPerKilometre: number): number =>
  (metres / 1000) * minutesPerKilometre
