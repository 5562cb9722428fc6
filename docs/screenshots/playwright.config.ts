import { defineConfig } from '@playwright/test'
import base from '../../playwright.config.ts'

export default defineConfig(base, {
  testDir: '.',
  testMatch: 'take.ts',
  timeout: 400_000,
  outputDir: '../../test-results/screenshots',
})
