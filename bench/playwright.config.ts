import { defineConfig } from '@playwright/test'

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results/bench',
  timeout: 600_000,
  expect: { timeout: 120_000 },
  // One at a time, so that nothing competes with what is being timed.
  workers: 1,
  reporter: [['list'], ['./support/reporter.ts']],
})
