import type { Being } from '@shared/campaign'
import { isSpirit } from '@shared/rules'
import { capitalise } from '@shared/text'

/** What goes under a name: "Ghost, hostile". */
export function bylineOf(being: Being): string {
  if (!isSpirit(being)) return being.role === 'pc' ? 'Player character' : 'Non-player character'
  return capitalise([being.kind, being.attitude.toLowerCase()].filter(Boolean).join(', '))
}
