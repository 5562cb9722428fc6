// `npm run bench` measures the built app. `npm run bench -- NAME` runs only the measures that match.
import { runInBrowser } from './playwright.js'
import { makeReady } from './ready.js'
import { fail } from './run.js'

const [pattern = '.'] = process.argv.slice(2)

await makeReady()
if (!(await runInBrowser('--config', 'bench', '--grep', pattern)))
  fail('A measure could not be taken: see above.')
