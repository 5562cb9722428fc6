import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { parseLaunch } from './launch'

const FILE = resolve('Marrow Fen.veil')

test.each([
  [
    ['--inspect=0', '/the/app', '--data-dir', 'here', 'Marrow Fen.veil'],
    true,
    { dataDir: 'here', files: [FILE] },
  ],
  [['/the/app', '--data-dir=here'], true, { dataDir: 'here', files: [] }],
  [['/the/app', '--sample'], true, { files: ['--sample'] }],
  [['/the/app', '--quit'], true, { files: [], quit: true }],
  [['--port', '4000'], false, { files: [], port: 4000 }],
  [['--no-sandbox', FILE], false, { files: [FILE] }],
  [[pathToFileURL(FILE).href], false, { files: [FILE] }],
])('reads %j', (args, unpackaged, expected) => {
  expect(parseLaunch(args, unpackaged)).toEqual({ quit: false, port: 21613, ...expected })
})
