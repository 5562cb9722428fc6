import { pick } from 'es-toolkit'
import { findPicture, type Diff, type Draft, type Picture } from '@shared/campaign'
import { linkedFiles } from '../../written-links'
import type { Values } from '../plan/vault/merge-record'
import type { OwnVault } from './read'

/** A lead picture is no record, but a page may name its file all the same. */
export function lendAttachments(draft: Draft, own: OwnVault): Picture[] {
  const { campaign } = draft
  const unknown = own.attachments.filter(({ name }) => !findPicture(campaign, name))
  return unknown.map((picture) => draft.put('pictures', picture))
}

/** Takes back the lent pictures that no imported or edited text embeds. */
export function dropUnused(draft: Draft, own: OwnVault, lent: Picture[], diff: Diff): void {
  const written = [...diff.map(({ after }) => after), ...own.pages.map(({ edits }) => edits)]
  const texts = written.flatMap((each) => Object.values(pick((each ?? {}) as Values, ['notes', 'secrets'])))
  const { campaign } = draft
  const embedded = texts.map(String).flatMap(linkedFiles)
  const used = new Set(embedded.map((name) => findPicture(campaign, name)?.id))
  draft.remove(
    'pictures',
    lent.map(({ id }) => id).filter((id) => !used.has(id)),
  )
}
