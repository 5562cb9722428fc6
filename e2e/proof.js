// Runs every fault-injection test at full size, then prints their counts together.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

const STEPS = [
  ['launcher/build.js'],
  ['node_modules/vitest/vitest.mjs', 'run', 'proof'],
  ['node_modules/@playwright/test/cli.js', 'test', 'proof', '--workers=1'],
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
console.log(['', ...counts, process.exitCode ? 'The proof FAILED.' : 'The proof passed.'].join('\n'))
