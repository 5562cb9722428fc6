import type { Campaign } from '@shared/campaign'
import { exportersIn, writeExport, type ExportRequest } from '../export'

export async function publish(id: string, campaign: Campaign, options: Partial<ExportRequest> = {}) {
  const warnings: string[] = []
  const output = await writeExport(
    exportersIn('window').find((exporter) => exporter.id === id)!,
    {
      campaign,
      spirits: [...campaign.spirits.values()],
      onWarning: (message) => warnings.push(message),
      ...options,
    },
  )
  return { output, text: String(output), warnings }
}
