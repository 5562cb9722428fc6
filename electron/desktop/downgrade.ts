import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeFileSync } from 'atomically'
import { InputError } from '@shared/base/errors'
import { compareText } from '@shared/base/text'

/** An older Chromium erases a newer one's database without a word, so the profile remembers who used it last. */
export function refuseDowngrade(profile: string, version: string): void {
  const file = join(profile, 'electron-version')
  const last = existsSync(file) ? readFileSync(file, 'utf8').trim() : '0'
  if (compareText(last, version) > 0) {
    throw new InputError(
      `These campaigns were last opened with Electron ${last}, and this copy of Veilkeeper has ${version}, which could erase them. Install the newer Veilkeeper.`,
    )
  }
  if (last !== version) writeFileSync(file, `${version}\n`)
}
