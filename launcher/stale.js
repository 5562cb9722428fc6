import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'

const SOURCE_FOLDERS = ['electron', 'renderer', 'resources', 'shared']
const SOURCE_FILES = /^(package(-lock)?\.json|tsconfig\.json|(aliases|fonts|electron\.vite)\.config\.ts)$/
const OUTPUTS = ['main/cli.js', 'main/main.js', 'preload/index.cjs', 'renderer/index.html']

const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined)

/** Whether node_modules has every package of the lock file, at its version. npm lists them when it finishes. */
export function isInstalled(root) {
  const installed = readJson(join(root, 'node_modules', '.package-lock.json'))?.packages ?? {}
  return Object.entries(readJson(join(root, 'package-lock.json')).packages).every(
    ([path, wanted]) =>
      path === '' ||
      wanted.optional ||
      wanted.devOptional ||
      (installed[path]?.version === wanted.version && existsSync(join(root, path))),
  )
}

/** Changes whenever a file that goes into the build is added, removed or written. */
export function fingerprint(root) {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
  )
  const hash = createHash('sha256')
  for (const name of [...readdirSync(root).filter((name) => SOURCE_FILES.test(name)), ...inFolders].sort()) {
    const stats = statSync(join(root, name), { throwIfNoEntry: false })
    if (stats?.isFile() && !name.endsWith('.test.ts')) hash.update(`${name} ${stats.size} ${stats.mtimeMs}\n`)
  }
  return hash.digest('hex')
}

export const stampFile = (root) => join(root, 'out', '.built-from')

export const isBuilt = (root) =>
  [stampFile(root), ...OUTPUTS.map((name) => join(root, 'out', name))].every((file) => existsSync(file)) &&
  readFileSync(stampFile(root), 'utf8') === fingerprint(root)
