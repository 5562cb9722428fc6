import type { CampaignMap } from '@shared/campaign'
import { MAP_STYLES } from '@shared/world/terrain'

/** Whether the spirit face is made by recolouring the picture. One made for the spirit world is shown as it is. */
export function isRecoloured({ realm, background, spiritImage }: CampaignMap): boolean {
  if (background?.kind === 'terrain' && MAP_STYLES[background.style].realm) return false
  return realm ? background?.kind !== 'image' : !spiritImage
}
