import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { encode } from 'fast-png'
import { PDFDocument, PDFName, PDFRawStream } from 'pdf-lib'
import { writeCampaignFile } from '@shared/archive'
import { fromDocument } from '@shared/campaign'
import { marksIn, plantedCampaign } from '@shared/players/edition/testing/planted'
import { bandedPng } from '@shared/base/images/testing/files'
import { type App, expect, expectAccessible, ROOT, test } from './support'
import { readPng } from './support/atlas'
import { campaignMenu, change, openCampaign } from './support/campaign'

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const curtainOf = (display: Page) => display.getByRole('img', { name: 'Curtain' })
const mapOf = (display: Page, name: string | RegExp = /^Map of/) =>
  display.getByRole('img', { name, exact: true })

async function openDisplay(app: App) {
  // Hears all that is broadcast on any channel that the page opens.
  await app.context.addInitScript(() => {
    const heard = (globalThis.heard = [])
    globalThis.BroadcastChannel = class extends BroadcastChannel {
      constructor(name) {
        super(name)
        this.addEventListener('message', ({ data }) => heard.push(data))
      }
    }
  })
  await app.goTo('Players')
  const [display] = await Promise.all([
    app.context.waitForEvent('page'),
    button(app.page, 'Open display').click(),
  ])
  await expect(app.page.getByText('Players see this.')).toBeVisible()
  return display
}

async function choose(page: Page, label: string, name: string) {
  await page.getByRole('combobox', { name: label }).click()
  await page.getByRole('option', { name }).click()
}

/** The bytes of the picture on the display, once it is the one that the GM's window last painted. */
async function pictureOn(display: Page, gm: Page) {
  const bytesIn = (page: Page) =>
    mapOf(page).evaluate(async ({ src }: HTMLImageElement) => {
      const bytes = new Uint8Array(await (await fetch(src)).arrayBuffer())
      return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    })
  await expect(gm.getByRole('group', { name: 'Preview' })).toHaveAttribute('aria-busy', 'false')
  const previewed = await bytesIn(gm)
  await expect(async () => expect((await bytesIn(display)) === previewed).toBe(true)).toPass()
  return Buffer.from(previewed, 'base64')
}

/** A PDF's one picture, which is a JPEG. */
async function pictureIn(pdf: Buffer) {
  const objects = (await PDFDocument.load(pdf)).context.enumerateIndirectObjects().map(([, each]) => each)
  const pictures = objects.filter(
    (each) =>
      each instanceof PDFRawStream && each.dict.get(PDFName.of('ColorSpace')) === PDFName.of('DeviceRGB'),
  )
  expect(pictures).toHaveLength(1)
  return Buffer.from(pictures[0].contents)
}

test('of marks planted in every field, the display and its messages hold only revealed names and looks', async ({
  app,
  page,
}) => {
  await openCampaign(app, plantedCampaign())
  const display = await openDisplay(app)
  const maps = page.getByRole('combobox', { name: 'Map on display' })
  const everything = async () =>
    marksIn(
      (await display.content()) +
        (await display.evaluate(() =>
          JSON.stringify(globalThis.heard, (_, value) =>
            value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
          ),
        )),
    )

  await button(page, 'Veil hint').click()
  await maps.selectOption({ label: 'MARK(hidden.maps.name)' })
  await choose(page, 'Show a spirit or mortal', 'hidden.spirits.name')
  await expect(page.getByText('is not revealed, so players see nothing of it')).toHaveCount(2)
  await expect(curtainOf(display)).toBeVisible()

  await maps.selectOption({ label: 'MARK(shown.maps.name)' })
  await choose(page, 'Show a spirit or mortal', 'shown.spirits.name')
  await expect(display.getByRole('figure')).toContainText('shown.spirits.looks')
  const withHidden = await pictureOn(display, page)
  expect(await everything()).toEqual([
    'shown.locations.name',
    'shown.maps.name',
    'shown.spirits.looks',
    'shown.spirits.name',
  ])

  await choose(page, 'Show a note', 'hidden.notes.name')
  await expect(display.locator('figure, article')).toHaveCount(0)
  await choose(page, 'Show a note', 'shown.notes.name')
  await expect(display.getByRole('article')).toContainText('shown.notes.notes')
  expect((await everything()).filter((mark) => !/^shown\.\w+\.(name|looks)$/.test(mark))).toEqual([
    'shown.notes.notes',
  ])

  // Pins are painted into the picture, so it must be the same without the hidden ones.
  await change(page, (store) => {
    for (const table of ['locations', 'zones', 'spirits']) store.discard(table, ['hidden'])
  })
  expect(withHidden.equals(await pictureOn(display, page))).toBe(true)

  expect(
    await display.evaluate(() => [sessionStorage.length, window.opener, 'veilkeeper' in window]),
  ).toEqual([0, null, false])
})

test('the built page loads no code that could reach the campaign or the host', async () => {
  const folder = join(ROOT, 'out', 'renderer')
  async function codeOf(page: string) {
    const html = await readFile(join(folder, page), 'utf8')
    const names = new Set([...html.matchAll(/assets\/([\w.-]+\.js)/g)].map(([, name]) => name))
    let code = ''
    for (const name of names) {
      const text = await readFile(join(folder, 'assets', name), 'utf8')
      for (const [, imported] of text.matchAll(/["'`]\.\/([\w.-]+\.js)["'`]/g)) names.add(imported)
      code += text
    }
    return code
  }
  const signs = ['indexedDB', 'Dexie', 'veilkeeper.secret', 'getAsset', 'trueName']
  const signsIn = (code: string) => signs.filter((sign) => code.includes(sign))
  expect(signsIn(await codeOf('index.html'))).toEqual(signs)
  expect(signsIn(await codeOf('player.html'))).toEqual([])
})

test('nothing of the ground under the fog is in the picture sent, on either face', async ({ app, page }) => {
  // Green, with another colour on the right half and in a spot on the left.
  const [width, height] = [480, 270]
  const ground = (under: number[]) => {
    const data = new Uint8Array(width * height * 3)
    for (let pixel = 0; pixel < width * height; pixel++) {
      const [x, y] = [(pixel % width) + 0.5, Math.floor(pixel / width) + 0.5]
      data.set(x > 240 || Math.hypot(x - 60, y - 135) < 9 ? under : [0, 200, 0], pixel * 3)
    }
    return { name: 'ground.png', content: encode({ width, height, data, channels: 3 }) }
  }
  await app.newCampaign()
  await app.goTo('Atlas')
  await app.chooseFiles(ground([255, 0, 255]), () => button(page, 'Choose an image…').click())
  await expect(page.getByRole('application', { name: 'Map' })).toBeVisible()
  // The fog's edges are exactly those of the colour.
  await change(page, (store) =>
    store.edit('Fog', (draft) => {
      const strokes = [
        {
          lifts: true,
          radius: 500,
          path: [
            [0, -100],
            [0, 700],
          ],
        },
        { lifts: false, radius: 18.75, path: [[125, 281.25]] },
      ]
      draft.update('maps', [...store.campaign.maps.keys()][0], { revealed: true, fog: { strokes } })
    }),
  )
  const display = await openDisplay(app)
  async function faces() {
    const pictures = []
    for (const name of ['Spirit', 'Material']) {
      await page.getByRole('radio', { name }).check()
      pictures.push(await pictureOn(display, page))
    }
    return pictures
  }
  const colours = async (picture: Buffer) =>
    (
      await readPng(page, picture, [
        [600, 540],
        [1400, 540],
        [240, 540],
      ])
    ).colours.map(([red, green, blue]) =>
      green > 150 ? 'green' : red > 150 && blue > 150 ? 'magenta' : 'mist',
    )

  const overMagenta = await faces()
  expect(await colours(overMagenta[1])).toEqual(['green', 'mist', 'mist'])
  await button(page, 'Reveal all').click()
  expect(await colours(await pictureOn(display, page))).toEqual(['green', 'magenta', 'magenta'])
  await page.keyboard.press('ControlOrMeta+z')

  await app.goTo('Atlas')
  await app.chooseFiles(ground([0, 0, 0]), () =>
    page
      .getByRole('button', { name: /^Replace/ })
      .first()
      .click(),
  )
  await button(page.getByRole('dialog'), 'Replace the image').click()
  await expect.poll(() => change(page, (store) => store.redoLabel)).toBeUndefined()
  await app.goTo('Players')
  const overBlack = await faces()
  expect(overBlack.map((picture, face) => picture.equals(overMagenta[face]))).toEqual([true, true])

  await change(page, (store) =>
    store.edit('Spirit', (draft) => {
      const portrait = [...store.campaign.maps.values()][0].background.image
      draft.put('spirits', {
        name: 'Wisp',
        looks: 'A green light, low over the water.',
        revealed: true,
        portrait,
      })
    }),
  )
  await choose(page, 'Show a spirit or mortal', 'Wisp')
  await expect(display.getByRole('img', { name: 'Portrait of Wisp' })).toHaveJSProperty('naturalWidth', width)
})

test('nor of a tiled and stretched image, on the display or in a player’s prep packet', async ({
  app,
  page,
}) => {
  // Two maps that differ only under their fog, which covers exactly the lower half.
  const [width, height] = [10_000, 2004]
  const images = [height, height / 2].map((redRows) => bandedPng(width, height, redRows))
  const hashes = images.map((bytes) => createHash('sha256').update(bytes).digest('hex'))
  // prettier-ignore
  const fog = { strokes: [{ lifts: true, radius: 500, path: [[-100, 1000], [1100, 1000]] }] }
  const campaign = fromDocument({
    settings: [{ name: 'Twins' }],
    maps: hashes.map((hash, index) => ({
      id: `map-${index}`,
      name: 'Fen',
      width: 1000,
      height: 1000,
      background: { kind: 'image', image: { hash, type: 'image/png', width, height } },
      revealed: true,
      fog,
    })),
    locations: [
      { id: 'mill-0', name: 'Mill', revealed: true, pin: { mapId: 'map-0', at: [500, 580] } },
      { id: 'mill-1', name: 'Mill', revealed: true, pin: { mapId: 'map-1', at: [500, 580] } },
      { id: 'fogged', name: 'Barrow', revealed: true, pin: { mapId: 'map-1', at: [400, 470] } },
      { id: 'hidden', name: 'Cache', pin: { mapId: 'map-1', at: [600, 650] } },
    ],
  })
  const content = await writeCampaignFile(campaign, new Map(hashes.map((hash, at) => [hash, images[at]])))
  await app.chooseFiles({ name: 'Twins.veil', content }, () => button(page, 'Open campaign file').click())
  await app.saved()
  const isRed = ([red, green]) => red > 200 && green < 60

  const display = await openDisplay(app)
  const shown = []
  for (const index of [1, 2]) {
    await page.getByRole('combobox', { name: 'Map on display' }).selectOption({ index })
    shown.push(await pictureOn(display, page))
  }
  // prettier-ignore
  const { colours } = await readPng(page, shown[0], [[960, 200], [960, 800]])
  expect(colours.map(isRed)).toEqual([true, false])
  expect(shown[0].equals(shown[1]), 'the display').toBe(true)

  const printed = []
  for (const id of ['mill-0', 'mill-1']) {
    await page.evaluate((id) => (location.hash = `/atlas?location=${id}`), id)
    await button(page, 'Prep packet…').click()
    await page.getByRole('radio', { name: 'Player edition' }).check()
    const { bytes } = await app.savedFile(() => page.getByRole('button', { name: /^Save/ }).click())
    printed.push(await pictureIn(bytes))
  }
  // prettier-ignore
  const inPacket = await readPng(page, printed[0], [[300, 200], [300, 1000]])
  expect(inPacket.colours.map(isRed)).toEqual([true, false])
  expect(printed[0].equals(printed[1]), 'the packet').toBe(true)
})

test('the GM steers the display by mouse and keyboard, and it survives reloads', async ({ app, page }) => {
  await app.openSample()
  const display = await openDisplay(app)
  const stage = page.getByRole('application', { name: 'Fog and framing' })
  const shows = (name: RegExp) => expect(mapOf(display, name)).toBeVisible()
  const undo = () => page.keyboard.press('ControlOrMeta+z')
  async function drag(...spots: number[][]) {
    const { x, y, width } = (await stage.boundingBox())!
    for (const [index, [east, north]] of spots.entries()) {
      await page.mouse.move(x + (east * width) / 1000, y + ((700 - north) * width) / 1000, { steps: 3 })
      if (index === 0) await page.mouse.down()
    }
    await page.mouse.up()
  }

  await shows(/showing (?!.*Nine Sisters)Saltgate, .*the party$/)
  await expect(stage).toHaveAttribute('aria-busy', 'false')
  await expectAccessible(page)
  await expectAccessible(display)

  await test.step('locations and fog, a step of undo each', async () => {
    await page.getByRole('checkbox', { name: 'Crowfield' }).check()
    await expect(
      page.getByRole('listitem').filter({ hasText: 'Crowfield' }).getByTitle('In fog'),
    ).toBeVisible()
    await button(page, 'Reveal Old Tinder Mine and the ground around it').press('Enter')
    await shows(/^(?!.*Crowfield).*Old Tinder Mine/)
    await page.keyboard.press('r')
    await drag([700, 400], [812, 488], [950, 400])
    await shows(/Crowfield/)
    await undo()
    await shows(/^(?!.*Crowfield).*Old Tinder Mine/)

    // From the middle of the map, two steps down and one left reach Saltgate.
    await page.mouse.move(0, 0)
    for (const key of ['h', 'ArrowDown', 'ArrowDown', 'ArrowLeft', 'Enter']) await page.keyboard.press(key)
    await shows(/^(?!.*Saltgate).*Marrow Fen/)
    // One stroke, from there to Marrow Fen.
    await page.keyboard.down('Shift')
    for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowLeft')
    await page.keyboard.up('Shift')
    await shows(/^(?!.*Marrow Fen).*Harrow Ford/)
    await undo()
    await shows(/^(?!.*Saltgate).*Marrow Fen/)
    await button(page, 'Hide all').click()
    await expect(curtainOf(display)).toBeVisible()
    await undo()
    await undo()
    await shows(/Saltgate/)
  })

  await test.step('framing', async () => {
    await button(page, 'Frame Widow’s Isle').click()
    await shows(/showing Abbey of the Last Lamp, Widow’s Isle$/)
    await page.keyboard.press('v')
    await drag([800, 200], [200, 200])
    await shows(/^(?!.*Abbey).*Eelpot Mill/)
    await page.keyboard.press('0')
    await shows(/Eelpot Mill.*Abbey/)
  })

  await test.step('a spirit, the Veil and the blank screen, from the Table', async () => {
    await app.goTo('Table')
    await button(page, 'About Mother Annis Vey').click()
    await page.getByRole('menuitem', { name: /show to players/i }).click()
    await expect(display.getByRole('figure')).toContainText('Mother Annis Vey')
    await button(page, 'Player display').click()
    await expectAccessible(page)
    await button(page, 'Veil hint').click()
    await expect(display.locator('[data-stir]')).toHaveText('')
    await page.keyboard.press('Alt+b')
    await expect(curtainOf(display)).toBeVisible()
    await expect(display.locator('figure, [data-stir]')).toHaveCount(0)
    await page.keyboard.press('Alt+b')
  })

  await test.step('a text reaches the display once it is finished', async () => {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Search' }).fill('Mother Annis Vey')
    await expect(page.getByRole('listbox', { name: 'Results' })).toHaveAttribute('aria-busy', 'false')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await page.getByRole('radio', { name: 'Details' }).check()
    const looks = page.getByRole('textbox', { name: 'Looks' })
    await looks.fill('')
    await page.keyboard.type('She has wet hair.\n\nShe is the murderer')
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Search' }).press('Escape')
    await expect(looks).toBeFocused()
    await page.keyboard.press('ControlOrMeta+End')
    await page.keyboard.type(' #secret')
    await page.keyboard.press('Tab')
    await expect(display.getByRole('figure')).toContainText('She has wet hair.')
    await page.getByRole('button', { name: /^Undo/ }).first().click()
    await expect(display.getByRole('figure')).not.toContainText('She has wet hair.')
    expect(await display.evaluate(() => JSON.stringify(globalThis.heard))).not.toContain('murderer')
  })

  await test.step('reloading either window, and opening the display again', async () => {
    await display.reload()
    expect(await display.evaluate(() => sessionStorage.length)).toBe(0)
    await expect(display.getByRole('figure')).toBeVisible()
    await app.saved()
    await page.reload()
    await app.goTo('Players')
    await button(page, 'Bring to front').click()
    await button(page, 'Clear Show a spirit or mortal').click()
    await expect(display.getByRole('figure')).toHaveCount(0)
    await shows(/Old Tinder Mine/)
    expect(app.context.pages()).toHaveLength(2)
  })

  await button(display, 'Full screen').click()
  await expect(button(display, 'Leave full screen')).toBeVisible()
  await campaignMenu(page, 'All campaigns')
  await expect(curtainOf(display)).toBeVisible()
})
