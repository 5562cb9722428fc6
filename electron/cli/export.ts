import type { CampaignFile } from '@shared/archive'
import { writeExport, type Exporter, type ExportRequest, type Output } from '@shared/exchange/export'
import { warn } from './output'
import { portraitsOf } from './portraits'

export const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id)

/** The exporter that a flag names. Commander has already refused any other id. */
export const exporterNamed = (exporters: Exporter[], id?: string): Exporter =>
  (exporters.find((exporter) => exporter.id === id) ?? exporters[0]) as Exporter

function reportLoss(message: string): void {
  console.error(message)
  process.exitCode = 1
}

export async function runExport(
  exporter: Exporter,
  { campaign, images }: CampaignFile,
  chosen: Partial<ExportRequest>,
): Promise<Output> {
  const spirits = exporter.spirits?.(campaign, chosen.locationId ?? null) ?? [...campaign.spirits.values()]
  const portraits = exporter.needs?.includes('portraits') ? await portraitsOf(spirits, images) : undefined
  const request = { ...chosen, campaign, spirits, images, portraits, onWarning: warn, onLoss: reportLoss }
  return writeExport(exporter, request)
}
