// `npm run dev`: either host, with its pages passed on from Vite for hot reload.
import { spawn } from 'node:child_process'
import { join } from 'node:path'
import { makeReady } from './ready.js'
import { ROOT } from './run.js'

await makeReady()
const { resolveConfig } = await import('electron-vite')
const { createServer, mergeConfig } = await import('vite')

const { config } = await resolveConfig({}, 'serve', 'development')
// The pages arrive through the host, but their socket for hot reload goes straight to Vite.
const [host, port] = ['127.0.0.1', 21614]
const server = { host, port, strictPort: true, hmr: { host, clientPort: port } }
const vite = await createServer(mergeConfig(config.renderer, { configFile: false, logLevel: 'warn', server }))
await vite.listen()

const env = {
  // Unfinished code stays away from real campaigns.
  VEILKEEPER_DATA_DIR: join(ROOT, '.dev-data'),
  ...process.env,
  VEILKEEPER_DEV_SERVER: `http://${host}:${port}`,
}
const args = [join(ROOT, 'out', 'main', 'cli.js'), ...process.argv.slice(2)]
const app = spawn(process.execPath, args, { cwd: process.env.INIT_CWD, env, stdio: 'inherit' })
app.on('exit', (code) => process.exit(code ?? 1))
process.on('exit', () => app.kill())
