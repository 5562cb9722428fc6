import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { normalizePath, type Plugin, type Rolldown } from 'vite'

// Importing `FONT?bytes` gives the font's bytes. A build holds each file once, in out/renderer/fonts.

const QUERY = '?bytes'

const fontsAs = (moduleFor: (this: Rolldown.PluginContext, file: string) => string): Plugin => ({
  name: 'font-bytes',
  enforce: 'pre',
  load(id) {
    return id.endsWith(QUERY) ? moduleFor.call(this, normalizePath(id.slice(0, -QUERY.length))) : null
  },
})

const reading = (path: string): string =>
  `import { readFileSync } from 'node:fs'\nexport default readFileSync(${path})`

const fetching = (url: string): string =>
  `export default new Uint8Array(await (await fetch(${JSON.stringify(url)})).arrayBuffer())`

export const fontsForTests = fontsAs((file) => reading(JSON.stringify(file)))

/** These modules are built into out/main/chunks. */
export const fontsForCommand = fontsAs((file) =>
  reading(`import.meta.dirname + ${JSON.stringify(`/../../renderer/fonts/${basename(file)}`)}`),
)

export const fontsForWindow = (): Plugin[] => [
  { ...fontsAs((file) => fetching(`/@fs/${file}`)), apply: 'serve' },
  {
    ...fontsAs(function (file) {
      const fileName = `fonts/${basename(file)}`
      this.emitFile({ type: 'asset', fileName, source: readFileSync(file) })
      return fetching(`/${fileName}`)
    }),
    apply: 'build',
  },
]
