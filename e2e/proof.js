// Runs every fault-injection test at full size, then prints their counts together.
// `npm run proof -- PATTERN` runs only the tests whose titles match.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const [pattern = '.'] = process.argv.slice(2)

const STEPS = [
  ['launcher/build.js'],
  ['node_modules/vitest/vitest.mjs', 'run', 'proof.test', '-t', pattern],
  [
    'node_modules/@playwright/test/cli.js',
    'test',
    'proof.spec',
    '--workers=1',
    '--pass-with-no-tests',
    '-g',
    pattern,
  ],
]

const counts = []
for (const step of STEPS) {
  const child = spawn(process.execPath, step, {
    cwd: join(import.meta.dirname, '..'),
    env: { ...process.env, VEILKEEPER_PROOF: 'full' },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const exited = once(child, 'exit')
  for await (const line of createInterface(child.stdout)) {
    if (line.includes('PROOF ')) counts.push(line.split('PROOF ')[1])
    console.log(line)
  }
  if ((await exited)[0] !== 0) process.exitCode = 1
}
if (counts.length === 0) process.exitCode = 1
console.log(['', ...counts, process.exitCode ? 'The proof FAILED.' : 'The proof passed.'].join('\n'))
