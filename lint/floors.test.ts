import { Linter } from 'eslint'
import ts from 'typescript-eslint'
import { expect, it } from 'vitest'
import { floors } from './floors.js'

const config = {
  files: ['**/*.ts'],
  languageOptions: { parser: ts.parser },
  plugins: { project: { rules: { floors } } },
  rules: { 'project/floors': 'error' },
}
const faults = (file, code) => new Linter().verify(code, config, file).map(({ message }) => message)

it.each([
  ['shared/campaign/a.ts', `import { b } from '@shared/world/calendar'`, 'campaign is below world'],
  ['shared/base/geometry/a.ts', `import type { B } from '../../campaign'`, 'base is below campaign'],
  ['shared/base/a.ts', `type B = import('@shared/host').B`, 'base is below host'],
  ['shared/world/maps/a.ts', `export * from '../../systems'`, 'world is below systems'],
  ['shared/players/a.ts', `export { b } from '@shared/exchange/export'`, 'players is below exchange'],
  ['renderer/core/shell/a.ts', `await import('../../features/atlas')`, 'core is below features'],
  ['shared/novel/a.ts', `import '@shared/base/text'`, 'Give shared/novel a floor'],
  ['renderer/features/atlas/a.ts', `import '@shared/systems/rip'`, 'Only the registry'],
  ['electron/cli/a.ts', `import '../../shared/systems/rip/mana'`, 'Only the registry'],
  ['shared/systems/convert.ts', `import './veil'`, 'Only the registry'],
  ['shared/systems/osr/a.ts', `import '../veil/sheet'`, 'Only the registry'],
  ['renderer/features/atlas/a.ts', `import '../veil/places'`, 'through its index.ts'],
])('refuses in %s: %s', (file, code, message) => {
  expect(faults(file, code)).toEqual([expect.stringContaining(message)])
})

it.each([
  ['shared/world/maps/a.ts', `import '@shared/campaign'`],
  ['shared/systems/rip/spells/a.ts', `import '../play'`],
  ['shared/systems/registry.ts', `import './rip'`],
  ['renderer/features/atlas/a.ts', `import '@renderer/features/veil'`],
  ['renderer/features/atlas/a.ts', `import '@renderer/core/ui/AppButton.vue'`],
])('allows in %s: %s', (file, code) => {
  expect(faults(file, code)).toEqual([])
})
