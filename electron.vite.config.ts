import { readdirSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { alias } from './aliases.config.ts'

const pages = Object.fromEntries(
  readdirSync('renderer')
    .filter((name) => name.endsWith('.html'))
    .map((name) => [basename(name, '.html'), resolve('renderer', name)]),
)

export default defineConfig({
  main: {
    resolve: { alias },
    build: {
      // The command runs on the GM's own Node, which may be older than Electron's.
      target: 'node20.19',
      rolldownOptions: { input: { cli: 'electron/cli/main.ts' } },
    },
  },
  renderer: {
    root: 'renderer',
    resolve: { alias },
    plugins: [vue()],
    worker: { format: 'es' },
    build: {
      // The browser host serves the same files to browsers older than Electron's Chromium.
      target: 'es2023',
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: pages },
    },
  },
})
