import { readdirSync, readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'
import { fontsForTests } from './fonts.config.ts'
import { FULL_PROOF } from './shared/testing/proof.ts'

const testsIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`)

/** The tests that mock something, and those of the window's core, whose modules keep state. */
const ISOLATED = ['electron', 'launcher', 'lint', 'renderer']
  .flatMap(testsIn)
  .filter((file) => file.startsWith('renderer/core/') || /\bvi\./.test(readFileSync(file, 'utf8')))

export default defineConfig({
  resolve: { alias },
  plugins: [fontsForTests],
  test: {
    setupFiles: ['shared/testing/seed-properties.ts'],
    // At full length, one law can take twenty minutes.
    testTimeout: FULL_PROOF ? 3_600_000 : 60_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'app', include: ISOLATED } },
      // The rest leave nothing behind, so they share their imports.
      {
        extends: true,
        test: {
          name: 'pure',
          include: ['{electron,launcher,lint,renderer,resources,shared}/**/*.test.ts'],
          exclude: ISOLATED,
          isolate: false,
        },
      },
    ],
  },
})
