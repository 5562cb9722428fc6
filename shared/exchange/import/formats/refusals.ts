import { isEqual } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import { isZip } from '../containers'
import { unreadable } from '../file-names'
import type { Importer, ImportFile } from '../importer'

/** An importer of files that cannot be read. `obstacle` says why, of those that it recognises. */
export const refusing = (obstacle: (file: ImportFile) => string | false): Importer => ({
  recognises: (file) => Boolean(obstacle(file)),
  read: (file) => Promise.reject(new InputError(String(obstacle(file)))),
})

export const otherProgramsFiles = refusing(({ name }) => {
  if (/\.(?:png|jpe?g|webp|svg)$/i.test(name))
    return `${name} is a picture. To make a map of it, drop it on the Atlas.`
  return /\.(?:pdf|docx?|rtf|html?|xml|ics)$/i.test(name) && unreadable(name)
})

export const otherZips = refusing((file) =>
  file.entries().some(({ name }) => name === 'manifest.sha256')
    ? `${file.name} is a campaign file. Give it the extension .veil, and open it as a campaign.`
    : isZip(file) && unreadable(file.name),
)

export const printedVeilTable = refusing(
  ({ name, text }) =>
    /^Location +DC {2}Why\r?\n/.test(text()) &&
    `${name} is a Veil table that was printed for reading. Write it with --format csv to import it.`,
)

export const otherJson = refusing(({ name, json }) =>
  isEqual(json(), []) ? `${name} is an empty list.` : json() !== undefined && unreadable(name),
)
