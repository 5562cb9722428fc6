import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { parse } from 'yaml'
import { ROOT } from '../e2e/support'
import { install, test } from './npm'

const read = (path: string) => readFile(join(ROOT, path))

test('the installers’ configuration passes electron-builder’s own schema', async ({ folder }) => {
  const { scripts, dependencies } = JSON.parse(String(await read('package.json')))
  const [, version] = scripts.dist.match(/electron-builder@(\S+)/)
  await install(folder, '--ignore-scripts', '--legacy-peer-deps', `app-builder-lib@${version}`)
  const { validateConfiguration } = createRequire(join(folder, 'package.json'))(
    'app-builder-lib/out/util/config/config',
  )
  const config = parse(String(await read('packaging/electron-builder.yml')))

  await validateConfiguration(config, {})
  await expect(validateConfiguration({ ...config, electronFuses: { runAsNod: false } }, {})).rejects.toThrow()
  // The schema knows nothing of these two, on which a build also fails.
  expect(dependencies).not.toHaveProperty('electron')
  expect((await read(config.icon)).readUInt32BE(16), 'the width of the icon').toBeGreaterThanOrEqual(512)
})
