import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import type { Progress } from '@electron/get'
import { messageOf } from '@shared/base/errors'

interface Download {
  /** From 0 to 1. */
  onProgress(done: number): void
  stallSeconds: number
}

/** The path of Electron's program, downloaded first if need be. Requiring `electron` would do this blindly. */
export async function electronBinary(packageFolder: string, download: Download): Promise<string> {
  const folder = electronFolder(packageFolder)
  if (!installedBinary(folder)) {
    await downloadToCache(folder, download)
    // Electron's own installer finds the download in the cache, and unpacks it.
    await promisify(execFile)(process.execPath, [join(folder, 'install.js')]).catch((error) => {
      throw new Error(`Electron could not be unpacked (${firstLine(error.stderr || error.message)})`)
    })
  }
  const binary = installedBinary(folder)
  if (!binary) throw new Error('Electron is not where its installer should have put it')
  return binary
}

const firstLine = (text: string): string => text.trim().split('\n')[0] ?? ''

function electronFolder(packageFolder: string): string {
  try {
    return dirname(createRequire(join(packageFolder, 'package.json')).resolve('electron/package.json'))
  } catch {
    throw new Error('Electron’s npm package is not installed')
  }
}

function installedBinary(folder: string): string | undefined {
  const pathFile = join(folder, 'path.txt')
  const name = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : undefined
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) return join(override, name ?? 'electron')
  return name && existsSync(join(folder, 'dist', name)) ? join(folder, 'dist', name) : undefined
}

/** Electron's own installer shows no progress for half a minute, and waits for ever on a download that stalls. */
async function downloadToCache(folder: string, { onProgress, stallSeconds }: Download): Promise<void> {
  const load = createRequire(join(folder, 'package.json'))
  const { downloadArtifact } = await import('@electron/get')
  const stalled = new AbortController()
  const watchdog = setTimeout(() => stalled.abort(), stallSeconds * 1000)
  try {
    await downloadArtifact({
      artifactName: 'electron',
      version: load('./package.json').version,
      checksums: load('./checksums.json'),
      cacheRoot: process.env.electron_config_cache,
      downloadOptions: {
        quiet: true,
        signal: stalled.signal,
        getProgressCallback({ percent }: Progress) {
          watchdog.refresh()
          onProgress(percent)
        },
      },
    })
  } catch (error) {
    // All that fetch itself says is "fetch failed".
    const cause = firstLine(messageOf((error instanceof Error && error.cause) || error))
    const outcome = stalled.signal.aborted ? `stalled for ${stallSeconds} seconds` : `failed (${cause})`
    throw new Error(`Electron’s download ${outcome}`, { cause: error })
  } finally {
    clearTimeout(watchdog)
  }
}
