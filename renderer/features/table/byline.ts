import { upperFirst } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import { isSpirit, nameOf, type Rules } from '@shared/rules'

/** What goes under a name: "Ghost, hostile". */
export function cardByline(being: Being, rules: Rules): string {
  if (!isSpirit(being)) return being.role === 'pc' ? 'Player character' : 'Non-player character'
  return upperFirst([nameOf(being.kind, rules), being.attitude.toLowerCase()].filter(Boolean).join(', '))
}
