import { defineConfig } from 'vitest/config'
import { alias } from './aliases.config.ts'

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['{shared,electron,launcher,lint,renderer,resources}/**/*.test.ts'],
    setupFiles: ['shared/testing/seed-properties.ts'],
    testTimeout: 60_000,
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: '100%',
  },
})
