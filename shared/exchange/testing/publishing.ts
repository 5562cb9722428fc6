import type { Campaign } from '@shared/campaign'
import { STATBLOCK_FORMATS, type StatblockRequest } from '../export'

export async function publish(id: string, campaign: Campaign, options: Partial<StatblockRequest> = {}) {
  const warnings: string[] = []
  const output = await STATBLOCK_FORMATS.find((format) => format.id === id)!.write({
    campaign,
    spirits: [...campaign.spirits.values()],
    onWarning: (message) => warnings.push(message),
    ...options,
  })
  return { output, text: String(output), warnings }
}
