// `npm start`: the veilkeeper command, run from a checkout. Nothing in launcher/ needs a package to load.
import { makeReady } from './ready.js'

await makeReady()
// npm moves to the checkout, but the GM's paths start from where they typed the command.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../out/main/cli.js')
