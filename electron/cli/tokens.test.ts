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
/** A red head above a clear body. */
const tall = encode({
  width: 4,
  height: 16,
  data: new Uint8Array(256).map((_, at) => (at < 32 ? RED[at % 4] : 0)),
})
/** The headers of a JPEG of four components. */
const cmyk = Buffer.from('ffd8ffe000040000ffc00014080001000104011100021100031100041100ffd9', 'hex')
const images = new Map([[hash, picture]])
function portraitOf(bytes, type, width, height) {
  const portrait = { hash: createHash('sha256').update(bytes).digest('hex'), type, width, height }
  images.set(portrait.hash, bytes)
  return portrait
}
const campaign = edited(emptyCampaign({ name: 'Fens' }), (draft) => {
  draft.put('spirits', { name: 'Reed %%the traitor%%', revealed: true })
  draft.put('spirits', { name: 'Hidden' })
  draft.put('mortals', { name: 'Wren', portrait: { hash, type: 'image/png', width: 2, height: 1 } })
  draft.put('mortals', { name: 'Faceless' })
  draft.put('mortals', { name: 'Tall', portrait: portraitOf(tall, 'image/png', 4, 16) })
  draft.put('spirits', { name: 'Pressed', portrait: portraitOf(cmyk, 'image/jpeg', 1, 1) })
})
const file = join(folder, 'fens.veil')
await writeFile(file, await writeCampaignFile(campaign, images))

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

test('a tall portrait keeps its head, on a white ground', async () => {
  const { data } = decode(await readFile(await tokens('tall.png', '--name', 'Tall')))
  const pixel = (y) => [...data.slice(4 * (y * 400 + 200)).slice(0, 4)]
  expect(pixel(30)).toEqual(RED)
  expect(pixel(370)).toEqual([255, 255, 255, 255])
})

test('a sigil stands in for a CMYK portrait, which would come out blank', async () => {
  const { data } = decode(await readFile(await tokens('pressed.png', '--name', 'Pressed')))
  const redsDownTheMiddle = Array.from({ length: 300 }, (_, y) => data[4 * ((y + 50) * 400 + 200)])
  expect(new Set(redsDownTheMiddle).size).toBeGreaterThan(2)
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
