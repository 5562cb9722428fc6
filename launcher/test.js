// `npm test`: the unit tests, then the end-to-end tests against the built app.
import { join } from 'node:path'
import { runInBrowser } from './playwright.js'
import { makeReady } from './ready.js'
import { fail, ROOT, run } from './run.js'

const VITEST = join(ROOT, 'node_modules', 'vitest', 'vitest.mjs')

await makeReady()
const unitTestsPassed = run(process.execPath, [VITEST, 'run'], { stdio: 'inherit' })
const browserTestsPassed = await runInBrowser()
if (!unitTestsPassed) fail('Unit tests failed: see above.')
if (!browserTestsPassed) fail('End-to-end tests failed: see above.')
