import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin, Rolldown } from 'vite'
import { alias } from './aliases.config.ts'
import { fontsForCommand, fontsForWindow } from './fonts.config.ts'

const pages = Object.fromEntries(
  readdirSync('renderer')
    .filter((name) => name.endsWith('.html'))
    .map((name) => [basename(name, '.html'), resolve('renderer', name)]),
)

/** Names a module's chunk after the pages that load it as they open, which spares each a hundred requests. */
function openingChunkOf(id: string, context: Rolldown.ChunkingContext): string | undefined {
  const importers = new Set([id])
  for (const each of importers)
    for (const importer of context.getModuleInfo(each)?.importers ?? []) importers.add(importer)
  const names = [...importers].filter((each) => each.endsWith('.html')).map((page) => basename(page, '.html'))
  return names.sort().join('-') || undefined
}

/** The licences of the libraries that each bundle holds. */
const LICENCES = { fileName: 'licences.md' }

const FONT_LICENCES = ['alegreya', 'noto-naskh-arabic', 'noto-serif-hebrew', 'noto-serif-sc'].map(
  (font) => `@expo-google-fonts/${font}/LICENSE_FONT`,
)

const licenceIn = (file: string): string =>
  `## ${dirname(file)}\n\n${readFileSync(resolve('node_modules', file), 'utf8')}`

/** Its package holds no licence text. The MPL asks that we say where that and the source are. */
const RESVG_NOTICE = `## @resvg/resvg-wasm

The command includes this library, unchanged, to draw tokens. It is subject to the terms of the Mozilla Public
License, v. 2.0, which is at https://mozilla.org/MPL/2.0/.

Its source is at https://github.com/yisibl/resvg-js, under the tag of the version that licences.md gives. It is
built on resvg, whose source is at https://github.com/linebender/resvg.
`

/** Vite's list misses what only a worker or a style sheet imports, and any licence but a package's own file. */
const otherLicences = (notices: string[]): Plugin => ({
  name: 'other-licences',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'licences-other.md', source: notices.join('\n') })
  },
})

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [fontsForCommand, otherLicences([RESVG_NOTICE])],
    build: {
      // The command runs on the GM's own Node, which may be older than Electron's.
      target: 'node20.19',
      license: LICENCES,
      rolldownOptions: { input: { main: 'electron/main.ts', cli: 'electron/cli/main.ts' } },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      // A sandboxed preload is one CommonJS file, and can require nothing but Electron.
      externalizeDeps: false,
      rolldownOptions: {
        input: { index: 'electron/preload.ts' },
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'renderer',
    publicDir: resolve('resources/icons'),
    resolve: { alias },
    plugins: [
      vue(),
      fontsForWindow(),
      otherLicences(
        ['minisearch/LICENSE.txt', '@fontsource-variable/inter/LICENSE', ...FONT_LICENCES].map(licenceIn),
      ),
    ],
    worker: { format: 'es', plugins: fontsForWindow },
    build: {
      // The browser host serves the same files to browsers older than Electron's Chromium.
      target: 'es2023',
      minify: true,
      license: LICENCES,
      // The largest chunks are loaded only to import or export.
      chunkSizeWarningLimit: 3000,
      rolldownOptions: {
        input: pages,
        output: {
          codeSplitting: {
            groups: [{ name: openingChunkOf, debugName: 'opening', tags: ['$initial'] }],
            includeDependenciesRecursively: false,
          },
        },
      },
    },
  },
})
