import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { InputError } from '@shared/base/errors'
import { compareText } from '@shared/base/text'
import { writeWhole } from '../files/write'

/**
 * An older Chromium erases a newer one's database without a word, so the profile records the version that used it
 * last. A refusal is thrown at once. The promise is that of recording this version.
 */
export function refuseDowngrade(profile: string, version: string): Promise<void> {
  const file = join(profile, 'electron-version')
  const last = existsSync(file) ? readFileSync(file, 'utf8').trim() : '0'
  if (compareText(last, version) > 0) {
    throw new InputError(
      `These campaigns were last opened with Electron ${last}, and this copy of Veilkeeper has ${version}, which could erase them. Install the newer Veilkeeper.`,
    )
  }
  return last === version ? Promise.resolve() : writeWhole(file, `${version}\n`)
}
