import { InputError } from '@shared/base/errors'
import { checkFileSize } from '@shared/base/file-size'
import { isImageFile } from '@shared/base/images/types'
import type { NamedFile } from '@shared/host'
import { notice, type Batch, type ReadOptions } from './batch'
import { isMarkdown, isPicturedMap, unreadable } from './file-names'
import { withPicture } from './formats/maps/azgaar/picture'
import { openFile } from './importer'
import { IMPORTERS } from './importers'
import { LEGACY_ENCODING } from './text'
import { readVault } from './vault/read'

async function readFile(packed: NamedFile, options: ReadOptions): Promise<Batch> {
  checkFileSize(packed.name, packed.bytes.length)
  const file = openFile(packed, options.encoding)
  const importer = IMPORTERS.find((candidate) => candidate.recognises(file))
  if (!importer) throw new InputError(unreadable(file.name))
  const batch = await importer.read(file, options)
  if (file.encoding === LEGACY_ENCODING && !options.encoding)
    batch.problems.push(
      notice(
        'The file is not Unicode, and was read as Windows-1252. If letters look wrong, choose another encoding.',
      ),
    )
  return { encoding: file.encoding, readAs: importer.readAs, ...batch }
}

/** Reads one file of any kind that can be imported, a world with its picture, or the files of a vault. */
export function readImport(files: NamedFile[], options: ReadOptions): Promise<Batch> {
  const [first] = files
  if (first && files.length === 1) return readFile(first, options)
  if (files.some(isMarkdown)) return readVault(files, options)
  const [picture, data] = [files.find(isImageFile), files.find((file) => !isImageFile(file))]
  if (picture && data && isPicturedMap(files))
    return readFile(data, options).then((batch) => withPicture(batch, picture))
  return Promise.reject(new InputError('The folder holds no Markdown notes.'))
}
