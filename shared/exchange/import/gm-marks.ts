import { lowerCase } from 'es-toolkit'
import { isNamedForGm, saysSecret } from '@shared/base/secrets'

const YES = /^(?:true|yes|y|on|x)$/
const NO = /^(?:false|no|n|off|0|never)$/
const PRIVATE =
  /^(?:private|privat|privé|privado|drafts?|hide|un(?:published|revealed|listed)|(?:do )?no[nt]? (?:publish|public|share))$/
/** The names of switches that show a page. */
const SHOWING =
  /^(?:(?:is|dg) )?(?:revealed|publish(?:ed)?|public|shared?|visible|visibility|known|discovered)$|^(?:(?:show|visible|known|revealed|shared?|for) (?:to |with |by )?)?players$|^players? (?:visible|facing|known|safe)$/
const AUDIENCE = /^(?:visibility|visible(?: to)?|audience|access|privacy|permissions?|publish|status)$/

/** `z_DMScreen` is "z dm screen". */
const spaced = (label: string): string => lowerCase(label).replace(/^[\d ]+(?=\D)/, '')

/** Whether a folder, tag or type is the GM's own. "Private Houses" is not. */
export const isGmLabel = (label: string): boolean =>
  saysSecret(label) ||
  saysSecret(spaced(label)) ||
  label.split('/').some((part) => PRIVATE.test(spaced(part)))

/** Whether a property or a cell keeps its record from players: `publish: false`, `private: yes`, `visibility: gm`. */
export function isGmSetting([key, value]: [string, unknown]): boolean {
  const name = spaced(key)
  return [value].flat().some((each) => {
    if (typeof each !== 'string') return false
    const word = each.trim().toLowerCase()
    if (YES.test(word)) return isGmLabel(key)
    // A number may be a count, of players or of gold marks.
    if (word === '1') return /^(?:hidden|secret|private|[gd]m only)$/.test(name)
    if (NO.test(word)) return SHOWING.test(name) && !(name === 'players' && word === '0')
    return AUDIENCE.test(name) && (isNamedForGm(word) || PRIVATE.test(spaced(word)))
  })
}

interface Row {
  name: string
  tags?: string[]
  custom?: Record<string, string>
}

export const isGmRow = ({ name, tags = [], custom = {} }: Row): boolean =>
  isNamedForGm(name) || tags.some(isGmLabel) || Object.entries(custom).some(isGmSetting)
