import { isEqual, mapValues, pickBy } from 'es-toolkit'
import type { Note } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { quoted } from '../../clean-text'
import { fingerprint } from './fingerprint'
import { isUnset } from './unset'

type Values = Partial<Note> & { name: string }

/**
 * What a file changes in a note. A field that is as the file last gave it is left alone, so the GM's edits stay.
 * `overwrite` takes the file's values regardless.
 */
export function noteValues(given: Values, old: Note | undefined, overwrite: boolean): Values {
  const imported = mapValues(given, fingerprint)
  if (!old) return { ...given, imported }
  const changes = pickBy(
    given,
    (value, key) => !isEqual(value, old[key]) && (overwrite || imported[key] !== old.imported?.[key]),
  )
  const keys = Object.keys(changes) as (keyof Note)[]
  if (keys.length === 0) return { name: old.name }
  const isEdited = (key: keyof Note): boolean =>
    !isUnset(old[key]) && fingerprint(old[key]) !== old.imported?.[key]
  if (!overwrite && keys.some(isEdited))
    throw new InputError(
      `The file differs from ${quoted(old.name)}, which may have been edited here. To take the file’s, choose “Update them, over my edits”.`,
    )
  return { name: old.name, ...changes, imported: { ...old.imported, ...imported } }
}
