import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createHash } from 'node:crypto'
import { Command } from 'commander'
import { decode, encode } from 'fast-png'
import { afterAll, expect, test } from 'vitest'
import { writeCampaignFile } from '@shared/archive'
import { edited, emptyCampaign } from '@shared/campaign'
import { addTokens } from './tokens'

const folder = await mkdtemp(join(tmpdir(), 'veilkeeper-tokens-'))
afterAll(() => rm(folder, { recursive: true }))

const RED = [255, 0, 0, 255]
const picture = encode({ width: 2, height: 1, data: new Uint8Array([...RED, ...RED]) })
const hash = createHash('sha256').update(picture).digest('hex')
const campaign = edited(emptyCampaign({ name: 'Fens' }), (draft) => {
  draft.put('spirits', { name: 'Reed %%the traitor%%', revealed: true })
  draft.put('spirits', { name: 'Hidden' })
  draft.put('mortals', { name: 'Wren', portrait: { hash, type: 'image/png', width: 2, height: 1 } })
  draft.put('mortals', { name: 'Faceless' })
})
const file = join(folder, 'fens.veil')
await writeFile(file, await writeCampaignFile(campaign, new Map([[hash, picture]])))

async function tokens(out, ...flags) {
  const program = new Command().exitOverride()
  addTokens(program)
  await program.parseAsync(['tokens', file, '--out', join(folder, out), ...flags], { from: 'user' })
  return join(folder, out)
}

test.each(['Hidden', 'Wren'])('the token of %s is a solid disc on a clear ground', async (name) => {
  const { width, height, data } = decode(await readFile(await tokens(`${name}.png`, '--name', name)))
  const pixel = (x, y) => [...data.slice(4 * (y * width + x)).slice(0, 4)]
  expect([width, height]).toEqual([400, 400])
  expect([pixel(50, 50)[3], pixel(65, 65)[3], pixel(200, 3)[3]]).toEqual([0, 255, 255])
  expect(String(pixel(200, 30)) === String(RED)).toBe(name === 'Wren')
})

test('players get tokens only of what they know, under the names that they know', async () => {
  const out = await tokens('players', '--edition', 'player', '--format', 'svg')
  expect(await readdir(out)).toEqual(['Reed.svg'])
  expect(await readFile(join(out, 'Reed.svg'), 'utf8')).not.toMatch(/Reed|traitor/)
})

test.each([
  [['all.png'], 'several tokens'],
  [['one.png', '--name', 'Nobody'], 'is named “Nobody”'],
  [['one.png', '--name', 'Faceless'], 'made from a portrait'],
  [['one.png', '--name', 'Wren', '--format', 'svg'], 'ends in .png'],
])('%j is refused', (flags, reason) => expect(tokens(...flags)).rejects.toThrow(reason))
