import { mapValues } from 'es-toolkit'
import { NOTES_MARK } from '../../page-data'
import { fingerprint } from '../plan/fingerprint'
import { pageAliases, pageName, pageTags, parsePage } from '../vault/page'
import { splitSecrets } from '../vault/page-values'

/** What a page made here says. All but `derived`, which is worked out anew by each export, are fields. */
export interface Parts {
  derived: string
  name: string
  aliases: string[]
  tags: string[]
  notes: string
  secrets: string
}

export function partsOf(path: string, text: string): Parts {
  const page = parsePage(path, text)
  const mark = page.body.indexOf(NOTES_MARK)
  const [notes, secrets] = splitSecrets(mark < 0 ? page.body : page.body.slice(mark + NOTES_MARK.length))
  return {
    derived: page.body.slice(0, Math.max(mark, 0)),
    name: pageName(page),
    aliases: pageAliases(page),
    tags: pageTags(page),
    notes: notes.trim(),
    secrets,
  }
}

/** By these an import tells which parts were edited in the vault. */
export const writtenParts = (parts: Parts): Record<keyof Parts, string> => mapValues(parts, fingerprint)
