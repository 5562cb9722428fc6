// `npm run test:install`: installs the package as a GM would, and tries it there.
import { runInBrowser } from './playwright.js'
import { fail } from './run.js'

if (!(await runInBrowser('--config', 'packaging', ...process.argv.slice(2))))
  fail('Install tests failed: see above.')
