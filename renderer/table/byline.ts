import { upperFirst } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import { isSpirit } from '@shared/rules'

/** What goes under a name: "Ghost, hostile". */
export function bylineOf(being: Being): string {
  if (!isSpirit(being)) return being.role === 'pc' ? 'Player character' : 'Non-player character'
  return upperFirst([being.kind, being.attitude.toLowerCase()].filter(Boolean).join(', '))
}
