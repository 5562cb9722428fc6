import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { discard, edited } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { FORMAT_VERSION, NewerFormatError, readCampaignFile, writeCampaignFile } from '.'
import { fenCampaign, hashOf, MAP_PICTURE, PICTURES, PORTRAIT } from './testing/campaigns'

const campaign = fenCampaign()
const file = await writeCampaignFile(campaign, PICTURES)

/** The file as someone might edit it by hand, with the checksums put right. */
function rewritten(changes, manifestPatch = {}) {
  const { 'manifest.json': old, 'manifest.sha256': _, ...entries } = { ...unzipSync(file), ...changes }
  const checksums = Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [name, hashOf(bytes)]))
  const manifest = { ...JSON.parse(strFromU8(old)), checksums, ...manifestPatch }
  return zipSync({ ...entries, 'manifest.json': strToU8(JSON.stringify(manifest)) })
}

describe('a campaign file', () => {
  it('gives back the campaign and its original images', async () => {
    expect(await readCampaignFile(file)).toEqual({ campaign, images: PICTURES })
  })

  it('can be read with any zip tool and JSON parser', () => {
    const entries = unzipSync(file)
    const { checksums } = JSON.parse(strFromU8(entries['manifest.json']))
    expect(JSON.parse(strFromU8(entries['records/spirits.json']))[0].name).toBe('Sídhe Wisp')
    expect(entries[`images/${MAP_PICTURE.ref.hash}.png`]).toEqual(MAP_PICTURE.bytes)
    expect(checksums['records/maps.json']).toBe(hashOf(entries['records/maps.json']))
  })

  it('keeps the portrait of a spirit that waits in the trash', async () => {
    const trashed = edited(campaign, (draft) => discard(draft, 'spirits', ['wisp'], 0))
    const { images } = await readCampaignFile(await writeCampaignFile(trashed, PICTURES))
    expect(images.get(PORTRAIT.ref.hash)).toEqual(PORTRAIT.bytes)
  })

  it('opens whole with an SVG that has no page size, though none can be added', async () => {
    const bytes = strToU8('<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>')
    const image = { hash: hashOf(bytes), type: 'image/svg+xml', width: 300, height: 150 } as const
    const drawn = edited(campaign, (draft) => draft.put('pictures', { name: 'Sigil.svg', image }))
    const images = new Map([...PICTURES, [image.hash, bytes]])
    expect(await readCampaignFile(await writeCampaignFile(drawn, images))).toEqual({
      campaign: drawn,
      images,
    })
  })

  it('is refused when cut off at any length', async () => {
    for (let length = 0; length < file.length; length += 7)
      await expect(readCampaignFile(file.slice(0, length))).rejects.toThrow(/cut off/)
  })

  it('is either refused or unharmed by any changed byte', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), async (at, bits) => {
        const outcome = await readCampaignFile(file.with(at, file[at] ^ bits)).catch((error) => error)
        if (!(outcome instanceof InputError)) expect(outcome).toEqual({ campaign, images: PICTURES })
      }),
      { numRuns: 400 },
    ))

  it('names the entry that was changed', async () => {
    const changed = zipSync({ ...unzipSync(file), 'records/spirits.json': strToU8('[]') })
    await expect(readCampaignFile(changed)).rejects.toThrow('records/spirits.json does not match')
  })

  it('refuses a dangling reference, a swapped image and a zip of something else', async () => {
    await expect(readCampaignFile(rewritten({ 'records/maps.json': strToU8('[]') }))).rejects.toThrow(
      'refers to a map that does not exist',
    )
    const swapped = rewritten({ [`images/${PORTRAIT.ref.hash}.png`]: MAP_PICTURE.bytes })
    await expect(readCampaignFile(swapped)).rejects.toThrow('is not the image it is named for')
    await expect(readCampaignFile(zipSync({ 'a.txt': strToU8('a') }))).rejects.toThrow('no manifest')
  })

  it('refuses a newer format, whatever else its manifest holds', async () => {
    const newer = rewritten({}, { format: FORMAT_VERSION + 1, checksums: 'moved elsewhere' })
    await expect(readCampaignFile(newer)).rejects.toThrow(NewerFormatError)
  })

  it('ignores entries with other names, and knows images only by their hash', async () => {
    const stray = rewritten({ '../outside.json': strToU8('[]'), 'images/../../x.png': strToU8('x') })
    expect(await readCampaignFile(stray)).toEqual({ campaign, images: PICTURES })
  })
})

describe('limits', () => {
  /** A small zip whose directory says that each entry unpacks to `size`. Unpacking it would fail. */
  function declaring(names, size) {
    const zip = Buffer.from(
      zipSync(Object.fromEntries(names.map((name) => [name, [strToU8('x'), { level: 0 }]]))),
    )
    for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 4))
      zip.writeUInt32LE(size, at + 24)
    return zip
  }

  it('are checked before anything is unpacked', async () => {
    await expect(readCampaignFile(declaring(['a', 'b', 'c'], 2 ** 29))).rejects.toThrow('more than 1,024 MB')
    await expect(readCampaignFile(declaring(['manifest.json'], 2 ** 29))).rejects.toThrow('more than 256 MB')
    const names = Array.from({ length: LIMITS.archiveEntries + 1 }, (_, index) => `e${index}`)
    await expect(readCampaignFile(declaring(names, 1))).rejects.toThrow('more than 50,000 entries')
    await expect(readCampaignFile(new Uint8Array(LIMITS.fileBytes + 1))).rejects.toThrow('limit of 500 MB')
  })

  const nested = (levels) => (levels === 0 ? 1 : { deeper: nested(levels - 1) })
  const ring = Array.from({ length: 100_001 }, (_, index) => [index, index % 2])

  it.each([
    ['spirits', { state: { veil: nested(120) } }, 'more than 50 levels'],
    ['spirits', { notes: 'x'.repeat(500_001) }, 'longer than 500000'],
    ['spirits', { name: 'x'.repeat(301) }, '300'],
    ['zones', { shape: { kind: 'polygon', polygons: [[ring]] } }, 'over 100000 corners'],
  ])('hold for the records in %s (%#)', async (table, excess, refusal) => {
    const campaign = fenCampaign()
    const [record] = campaign[table].values()
    const file = await writeCampaignFile({
      ...campaign,
      [table]: new Map([[record.id, { ...record, ...excess }]]),
    })
    await expect(readCampaignFile(file)).rejects.toThrow(refusal)
  })
})
