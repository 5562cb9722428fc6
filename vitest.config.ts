import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'
import { fontsForTests } from './fonts.config.ts'

export default defineConfig({
  resolve: { alias },
  plugins: [fontsForTests],
  test: {
    setupFiles: ['shared/testing/seed-properties.ts'],
    testTimeout: 60_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      // Pure code leaves nothing behind, so its files share their imports.
      { extends: true, test: { name: 'pure', include: ['{shared,resources}/**/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'app', include: ['{electron,launcher,lint,renderer}/**/*.test.ts'] } },
    ],
  },
})
