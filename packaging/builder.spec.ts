import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { parse } from 'yaml'
import { INSTALLED_PACKAGES } from '../e2e/stand-in/desktop'
import { ROOT } from '../e2e/support'
import { install, test } from './npm'

const read = (path: string) => readFile(join(ROOT, path))

test('electron-builder’s own code takes the installers’ configuration', async ({ folder }) => {
  const { scripts, dependencies } = JSON.parse(String(await read('package.json')))
  const [, version] = scripts.dist.match(/electron-builder@(\S+)/)
  await install(folder, '--ignore-scripts', '--legacy-peer-deps', `app-builder-lib@${version}`)
  const installed = createRequire(join(folder, 'package.json'))
  const { validateConfiguration } = installed('app-builder-lib/out/util/config/config')
  const config = parse(String(await read('packaging/electron-builder.yml')))

  await validateConfiguration(config, {})
  await expect(validateConfiguration({ ...config, electronFuses: { runAsNod: false } }, {})).rejects.toThrow()
  // The schema knows nothing of these two, on which a build also fails.
  expect(dependencies).not.toHaveProperty('electron')
  expect((await read(config.icon)).readUInt32BE(16), 'the width of the icon').toBeGreaterThanOrEqual(512)

  const { Packager, LinuxPackager } = installed('app-builder-lib')
  const packager = new Packager({ projectDir: ROOT, config })
  await packager.validateConfig()
  packager._appInfo = new (installed('app-builder-lib/out/appInfo').AppInfo)(packager, null)
  const targets = []
  new LinuxPackager(packager).createTargets(['deb'], (_name, create) => targets.push(create(folder)))
  await targets[0].scriptFiles
  await packager.tempDirManager.cleanup()
  expect(await targets[0].computeFpmMetaInfoOptions()).toMatchObject({ name: 'veilkeeper' })
  expect(await targets[0].helper.computeDesktopEntry(config.linux)).toContain(
    `StartupWMClass=${config.appId}`,
  )

  const { getNodeModuleFileMatcher } = installed('app-builder-lib/out/fileMatcher')
  const carries = getNodeModuleFileMatcher(ROOT, folder, String, {}, packager).createFilter()
  const isCarried = (name) => {
    const moduleFullFilePath = join('node_modules', name, 'lib', 'index.js')
    return carries(join(ROOT, moduleFullFilePath), { moduleFullFilePath, isDirectory: () => false })
  }
  expect([...Object.keys(dependencies), '@swc/helpers'].filter(isCarried)).toEqual(INSTALLED_PACKAGES)
})
