import { readdirSync, readFileSync } from 'node:fs'
import { basename, dirname, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import type { Plugin } from 'vite'
import { alias } from './aliases.config.ts'

const pages = Object.fromEntries(
  readdirSync('renderer')
    .filter((name) => name.endsWith('.html'))
    .map((name) => [basename(name, '.html'), resolve('renderer', name)]),
)

/** The licences of the libraries that each bundle holds. */
const LICENCES = { fileName: 'licences.md' }

const FONT_LICENCES = ['alegreya', 'noto-naskh-arabic', 'noto-serif-hebrew', 'noto-serif-sc'].map(
  (font) => `@expo-google-fonts/${font}/LICENSE_FONT`,
)

/** Vite's list misses what only a worker or a style sheet imports, and a font's own licence beside its package's. */
const otherLicences: Plugin = {
  name: 'other-licences',
  generateBundle() {
    const source = ['minisearch/LICENSE.txt', '@fontsource-variable/inter/LICENSE', ...FONT_LICENCES]
      .map((file) => `## ${dirname(file)}\n\n${readFileSync(resolve('node_modules', file), 'utf8')}`)
      .join('\n')
    this.emitFile({ type: 'asset', fileName: 'licences-other.md', source })
  },
}

export default defineConfig({
  main: {
    resolve: { alias },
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
    plugins: [vue(), otherLicences],
    worker: { format: 'es' },
    build: {
      // The browser host serves the same files to browsers older than Electron's Chromium.
      target: 'es2023',
      minify: true,
      license: LICENCES,
      // The largest chunk is the Chinese font, which only a PDF with Chinese in it loads.
      chunkSizeWarningLimit: 20_000,
      rolldownOptions: { input: pages },
    },
  },
})
