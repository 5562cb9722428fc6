import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'

/** Printed once the page has said that it works. It tells the command that Electron could start. */
export const OPENED = 'Veilkeeper is open.'

/** Stands in for a file. It cannot be mistaken for one, as their paths are made absolute. */
export const SAMPLE = '--sample'

/** Asks the Electron that has the data folder to quit. */
export const QUIT = '--quit'

export const BROWSER_PORT = 21613

export interface Launch {
  dataDir?: string
  files: string[]
  quit: boolean
  /** The browser host's port, should the window not work. */
  port: number
}

/** Reads Electron's command line, passing over Chromium's switches. Run unpackaged, it names the app first. */
export function parseLaunch(args: string[], unpackaged: boolean): Launch {
  const { values, positionals } = parseArgs({
    args,
    strict: false,
    options: { 'data-dir': { type: 'string' }, port: { type: 'string' } },
  })
  const dataDir = values['data-dir']
  return {
    dataDir: typeof dataDir === 'string' ? dataDir : undefined,
    // Linux file managers may pass URLs.
    files: positionals
      .slice(unpackaged ? 1 : 0)
      .map((file) => (file.startsWith('file://') ? fileURLToPath(file) : resolve(file)))
      .concat(values.sample ? [SAMPLE] : []),
    quit: Boolean(values.quit),
    port: Number(values.port ?? BROWSER_PORT),
  }
}
