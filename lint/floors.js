import { readFileSync } from 'node:fs'
import { join, posix, relative, sep } from 'node:path'

/** The folders of each tree, lowest first. A folder may import only those before it. */
const FLOORS = {
  shared: [
    'base',
    'campaign',
    'rules',
    'world',
    'systems',
    'atlas',
    'story',
    'play',
    'archive',
    'players',
    'host',
    'exchange',
  ],
  renderer: ['core', 'display', 'features'],
}

const ROOT = join(import.meta.dirname, '..')
const REGISTRY = 'shared/systems/registry.ts'
/** The registry also imports `defined`, which is no system: it makes one from a GM's definition. */
const SYSTEM_FOLDERS = Array.from(
  readFileSync(join(ROOT, REGISTRY), 'utf8').matchAll(/from '\.\/([\w-]+)'/g),
  ([, folder]) => folder,
).filter((folder) => folder !== 'defined')

const systemAt = ([tree, floor, folder]) =>
  tree === 'shared' && floor === 'systems' && SYSTEM_FOLDERS.includes(folder) ? folder : undefined

const featureAt = ([tree, floor, folder]) =>
  tree === 'renderer' && ['core', 'features'].includes(floor) ? `${floor}/${folder}` : undefined

/** What is wrong with one file importing another, if anything. Both are paths from the project's root. */
function faultOf(file, target) {
  const [from, to] = [file.split('/'), target.split('/')]
  const floors = FLOORS[from[0]]
  if (floors && from[0] === to[0] && from.length > 2 && from[1] !== to[1]) {
    const unlisted = [from[1], to[1]].find((folder) => !floors.includes(folder))
    if (unlisted) return `Give ${from[0]}/${unlisted} a floor in lint/floors.js.`
    if (floors.indexOf(to[1]) > floors.indexOf(from[1]))
      return `${from[1]} is below ${to[1]}, and may import only the folders below itself.`
  }
  if (systemAt(to) && systemAt(to) !== systemAt(from) && file !== REGISTRY)
    return 'Only the registry imports a rule system. Ask for what you need through RuleSystem.'
  if (
    featureAt(from) &&
    featureAt(to) &&
    to.length > 3 &&
    ![featureAt(from), 'core/ui'].includes(featureAt(to))
  )
    return 'Use another feature through its index.ts.'
}

/** An ESLint rule. It follows relative, aliased, dynamic and type imports alike. */
export const floors = {
  create(context) {
    const file = relative(ROOT, context.filename).replaceAll(sep, '/')
    return {
      'ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression, TSImportType'({
        source,
      }) {
        const path = source?.value
        if (!/^(\.|@(shared|renderer)\/)/.test(path)) return
        const target = path.startsWith('.')
          ? posix.join(posix.dirname(file), path)
          : posix.join(path.slice(1))
        const message = faultOf(file, target)
        if (message) context.report({ node: source, message })
      },
    }
  },
}
