import { defineConfig } from '@playwright/test'
import base from '../playwright.config.ts'

/** These install from the npm registry, so they are kept out of `npm test`. */
export default defineConfig(base, { testDir: '.', timeout: 600_000, outputDir: '../test-results/packaging' })
