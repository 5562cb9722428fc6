import { hex } from '@scure/base'
import { strFromU8, strToU8, unzipSync, type Zippable } from 'fflate'
import { InputError } from '@shared/base/errors'
import { checkFileSize } from '@shared/base/file-size'
import { LIMITS } from '@shared/base/limits'
import { formatNumber, megabytes } from '@shared/base/text'
import { manifestSchema, versionSchema, type Manifest } from './manifest'
import { FORMAT_VERSION, NewerFormatError } from './migrations'

const MANIFEST = 'manifest.json'
const SEAL = 'manifest.sha256'

/** Zip dates are local time. A fixed one makes the same campaign give the same bytes everywhere. */
const ENTRY_DATE = '2000-01-01T00:00:00'

/** Entries by name. The names are only ever keys in this map, never paths. */
export type Entries = Map<string, Uint8Array>

export async function sha256(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', bytes as Uint8Array<ArrayBuffer>)
  return hex.encode(new Uint8Array(digest))
}

export const damaged = (why: string): InputError => new InputError(`The file is damaged: ${why}.`)

export function parseEntry(name: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(bytes))
  } catch {
    throw damaged(`${name} is not valid JSON`)
  }
}

/** The entries with their manifest, ready for either of fflate's zip functions. */
export async function sealContainer(
  about: Pick<Manifest, 'format' | 'backup'>,
  entries: Entries,
): Promise<Zippable> {
  const checksums: Manifest['checksums'] = {}
  for (const [name, bytes] of entries) checksums[name] = await sha256(bytes)
  const manifest = strToU8(JSON.stringify({ application: 'Veilkeeper', ...about, checksums }, null, 2))
  const seal = strToU8(`${await sha256(manifest)}  ${MANIFEST}\n`)
  const all: Entries = new Map([[MANIFEST, manifest], [SEAL, seal], ...entries])
  return Object.fromEntries(
    [...all].map(([name, bytes]) => [
      name,
      [bytes, { level: name.endsWith('.json') ? 4 : 0, mtime: ENTRY_DATE }],
    ]),
  )
}

function unzip(bytes: Uint8Array, wanted: (name: string, size: number) => boolean): Entries {
  try {
    // fflate never unpacks an entry beyond the size that it declares.
    const files = unzipSync(bytes, {
      filter: ({ name, size, originalSize }) => wanted(name, Math.max(size, originalSize)),
    })
    return new Map(Object.entries(files))
  } catch (error) {
    if (error instanceof InputError) throw error
    throw new InputError('The file is cut off or damaged, or is not a Veilkeeper campaign or backup.')
  }
}

/** Reads the zip's directory alone, so that a refusal costs neither time nor memory. */
function checkLimits(bytes: Uint8Array): void {
  checkFileSize('The file', bytes.length)
  let [count, unpacked] = [0, 0]
  unzip(bytes, (name, size) => {
    unpacked += size
    if (++count > LIMITS.archiveEntries)
      throw new InputError(`The file has more than ${formatNumber(LIMITS.archiveEntries)} entries.`)
    if (unpacked > LIMITS.unpackedBytes)
      throw new InputError(`The file would unpack to more than ${megabytes(LIMITS.unpackedBytes)}.`)
    if (name.endsWith('.json') && size > LIMITS.tableBytes)
      throw new InputError(`The file holds a table of more than ${megabytes(LIMITS.tableBytes)}.`)
    return false
  })
}

async function readManifest(bytes: Uint8Array): Promise<Manifest> {
  const entries = unzip(bytes, (name) => name === MANIFEST || name === SEAL)
  const [text, seal] = [entries.get(MANIFEST), entries.get(SEAL)]
  if (!text) throw new InputError('The file has no manifest, so it is not a Veilkeeper campaign or backup.')
  if (seal && strFromU8(seal.subarray(0, 64)) !== (await sha256(text)))
    throw damaged(`${MANIFEST} does not match its checksum`)
  const json = parseEntry(MANIFEST, text)
  if ((versionSchema.safeParse(json).data?.format ?? 0) > FORMAT_VERSION)
    throw new NewerFormatError('The file')
  const { data } = manifestSchema.safeParse(json)
  if (!data) throw damaged(`${MANIFEST} is not a Veilkeeper manifest`)
  return data
}

/** Unpacks what the manifest lists, and throws an InputError unless all of it is there and whole. */
export async function openContainer(bytes: Uint8Array): Promise<{ manifest: Manifest; entries: Entries }> {
  checkLimits(bytes)
  const manifest = await readManifest(bytes)
  const entries = unzip(bytes, (name) => Object.hasOwn(manifest.checksums, name))
  for (const [name, checksum] of Object.entries(manifest.checksums)) {
    const entry = entries.get(name)
    if (!entry) throw damaged(`${name} is missing`)
    if ((await sha256(entry)) !== checksum) throw damaged(`${name} does not match its checksum`)
  }
  return { manifest, entries }
}
