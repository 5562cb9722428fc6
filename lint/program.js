import ts from 'typescript'
import { parse } from 'vue/compiler-sfc'

/** A component's script alone, on the lines where it stands. */
export function scriptOf(component) {
  const { script, scriptSetup } = parse(component).descriptor
  const block = scriptSetup ?? script
  return block ? '\n'.repeat(block.loc.start.line - 1) + block.content : ''
}

/**
 * One TypeScript program for all the source, components included. Left to itself, typescript-eslint makes a new
 * one for each component, which takes minutes.
 */
export function sourceProgram() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(
    'tsconfig.json',
    { allowNonTsExtensions: true },
    ts.sys,
    undefined,
    undefined,
    [{ extension: 'vue', scriptKind: ts.ScriptKind.Deferred }],
  )
  const host = ts.createCompilerHost(options, true)
  host.readFile = (path) => (path.endsWith('.vue') ? scriptOf(ts.sys.readFile(path)) : ts.sys.readFile(path))
  return ts.createProgram(fileNames, options, host)
}
