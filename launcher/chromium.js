import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const COMMANDS = ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'microsoft-edge']
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge']
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe']

/** The path of an installed Chrome, Chromium or Edge, if there is one. */
export function installedChromium(env = process.env) {
  const within = (folders, names) =>
    names.flatMap((name) => folders.filter(Boolean).map((folder) => join(folder, name)))
  const candidates = [
    ...within((env.PATH ?? '').split(delimiter), COMMANDS),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...within([env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA], WINDOWS_PROGRAMS),
  ]
  return env.VEILKEEPER_CHROMIUM || candidates.find((path) => existsSync(path))
}
