import type { CampaignFile, Images } from '@shared/archive'
import type { Spirit } from '@shared/campaign'
import {
  writeExport,
  type Exporter,
  type ExportRequest,
  type Output,
  type EncodedPicture,
} from '@shared/exchange/export'
import { warn } from './output'

export const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id)

/** The exporter that a flag names. Commander has already refused any other id. */
export const exporterNamed = (exporters: Exporter[], id?: string): Exporter =>
  (exporters.find((exporter) => exporter.id === id) ?? exporters[0]) as Exporter

/** By hash, in types that a PDF can hold. */
async function portraitsOf(spirits: Spirit[], images: Images): Promise<Map<string, EncodedPicture>> {
  const portraits = new Map<string, EncodedPicture>()
  for (const { name, portrait } of spirits) {
    if (!portrait || portraits.has(portrait.hash)) continue
    const { hash, type } = portrait
    const bytes = images.get(hash)
    if (!bytes) warn(`The portrait of “${name}” could not be found.`)
    else if (type !== 'image/webp') portraits.set(hash, { type, bytes })
    else portraits.set(hash, { type: 'image/png', bytes: await (await import('./webp')).webpToPng(bytes) })
  }
  return portraits
}

function reportLoss(message: string): void {
  console.error(message)
  process.exitCode = 1
}

export async function runExport(
  exporter: Exporter,
  { campaign, images }: CampaignFile,
  chosen: Partial<ExportRequest>,
): Promise<Output> {
  const spirits = exporter.spirits?.(campaign, chosen) ?? [...campaign.spirits.values()]
  const portraits = exporter.needs?.includes('portraits') ? await portraitsOf(spirits, images) : undefined
  const request = { ...chosen, campaign, spirits, images, portraits, onWarning: warn, onLoss: reportLoss }
  return writeExport(exporter, request)
}
