import { imagesIn } from '@shared/archive/images'
import { detailsOf, NOUNS } from '@shared/campaign'
import { partsOf, writtenParts } from '../../import/own-vault/parts'
import { stemOf } from '../../import/vault/paths'
import { secretsCallout, tagProperties } from '../../obsidian'
import { NOTES_MARK, pageComment, type Carried } from '../../page-data'
import { escapeMarkdown } from '../statblocks/markdown'
import { frontMatter } from '../yaml'
import type { Named, PageFile } from './layout'
import { storySections, storyWriters } from './story-pages'
import { labelled, pageWriters, type VaultContext, type VaultPage } from './vault-pages'

const blocks = (list: string[]): string => list.filter((block) => block.trim()).join('\n\n')

export const pageText = (properties: object, body: string[]): string =>
  `${frontMatter(properties)}\n${blocks(body)}\n`

/** Gives the page of a record that was made here. The GM's carries the record itself, and those in `records`. */
export function madePageWriter(vault: VaultContext): (file: PageFile, records: Carried[]) => string {
  const { forGm, layout } = vault
  const writers = { ...pageWriters(vault), ...storyWriters(vault) }
  const storyOf = storySections(vault)

  return ({ table, record, path }, records) => {
    const { lead = [], sections = [] } =
      (writers[table] as ((record: Named) => VaultPage) | undefined)?.(record) ?? {}
    const details = (forPlayers: boolean): string[] =>
      detailsOf(table, record, forPlayers).map(({ type, label, text }) =>
        labelled(label, type === 'paragraph' ? vault.prose(text) : escapeMarkdown(text)),
      )
    const { id, name, tags, revealed, aliases = [], portrait = null } = record
    const picture = vault.embed(portrait, table === 'spirits' || table === 'mortals' ? 200 : 400)
    const hidden = forGm ? secretsCallout(blocks(details(false)), '> [!secret] For the GM') : ''
    const derived = [picture, ...lead, ...details(true), hidden, ...sections, ...storyOf({ table, id })]
    // Only a note's page can be called revealed: the others hold Veil figures and unrevealed names.
    const properties = {
      name,
      type: NOUNS[table],
      edition: forGm ? 'gm' : 'player',
      ...(aliases.length > 0 && { aliases }),
      ...tagProperties(tags),
      ...(table === 'notes' && { revealed }),
    }
    const notes = vault.prose(record.notes ?? '')
    const text = pageText(properties, [
      ...derived,
      notes && derived.some((block) => block.startsWith('#')) ? '## Notes' : '',
      forGm && blocks(derived) ? NOTES_MARK : '',
      notes,
      forGm ? secretsCallout(vault.prose(record.secrets ?? '')) : '',
    ])
    if (!forGm) return text
    const subject = { table, values: record, file: stemOf(path), written: writtenParts(partsOf(path, text)) }
    const files = imagesIn(record).flatMap((image) => layout.holding(image) ?? [])
    const attachments = files.filter(({ origin }) => !origin).map(({ link }) => link)
    return `${text}\n${pageComment({ subject, records, attachments })}\n`
  }
}
