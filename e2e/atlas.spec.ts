import { decode } from 'fast-png'
import { writeCampaignFile } from '../shared/archive'
import { edited } from '../shared/campaign'
import { twoColourPng, withOrientation } from '../shared/base/images/testing/files'
import { pin, square, world } from '../shared/world/veil/testing/worlds'
import { expect, expectAccessible, test } from './support'
import { atlasOf, readPng } from './support/atlas'
import { campaignMenu, change, openCampaign, records } from './support/campaign'

const SIZE = [1000, 600]
const button = (page, name) => page.getByRole('button', { name, exact: true })
const place = (page, name) => page.getByRole('treeitem', { name })
const hue = ([red, , blue]) => (red - blue > 100 ? 'red' : blue - red > 100 ? 'blue' : 'neither')

async function startMap(app, content = twoColourPng(...SIZE), size = SIZE) {
  await app.newCampaign()
  await app.chooseFiles({ name: 'Fen.png', content }, () => button(app.page, 'Choose an image…').click())
  return atlasOf(app.page, size)
}

/** As the browser would on a drop or a paste. */
const hand = (page, type, bytes) =>
  page.evaluate(
    ([type, base64]) => {
      const data = new DataTransfer()
      const content = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
      data.items.add(new File([content], 'Handed.png', { type: 'image/png' }))
      window.dispatchEvent(
        type === 'drop'
          ? new DragEvent(type, { dataTransfer: data })
          : new ClipboardEvent(type, { clipboardData: data }),
      )
    },
    [type, bytes.toString('base64')],
  )

test('a double click, a stray key or a change of campaign does no harm', async ({ app, page }) => {
  const atlas = await startMap(app)
  await atlas.use('location')
  await atlas.drawn()
  await page.mouse.dblclick(...(await atlas.onScreen([500, 300])), { delay: 40 })
  await atlas.name('Old Well')
  await expect(page.getByRole('treeitem')).toHaveText([/Old Well/])

  const base = page.getByLabel('Base', { exact: true })
  await base.focus()
  await page.keyboard.press('v')
  await expect(page.getByRole('treeitem')).toHaveText([/15/])
  await page.keyboard.press('Escape')
  await expect(atlas.map).toBeFocused()
  await base.dispatchEvent('pointerdown')
  await base.press('c')
  await expect(page.getByRole('button', { name: 'circular zone' })).toHaveAttribute('aria-pressed', 'true')

  await page.getByLabel('Shift').selectText()
  await page.keyboard.type('2d6')
  await page.keyboard.press('Escape')
  await expect(page.getByText('Shift: “2d6” was not kept. Type a whole number.')).toBeVisible()
  await expect(page.getByRole('treeitem')).toHaveText([/15/])

  await page.getByLabel('Preview time').press('Home')
  await expect(page).toHaveURL(/at=0/)
  await app.goTo('Notes')
  await campaignMenu(page, 'All campaigns')
  await startMap(app)
  await expect(page.getByLabel('Preview time')).toHaveValue('720')
})

test('zones are drawn, snapped, reshaped and repaired with the mouse', async ({ app, page }) => {
  const atlas = await startMap(app)
  await atlas.use('polygon')
  await atlas.click([200, 100], [400, 100], [400, 300], [200, 300], [200, 100])
  await atlas.name('Village')
  await page.getByLabel('Base', { exact: true }).selectOption('Village (15)')
  await atlas.expectAt([230, 130], /DC 15\s+15\s+Village \(Village\)/)

  await test.step('Ctrl+Z takes back one corner, and a corner snaps to its neighbour', async () => {
    await atlas.use('polygon')
    await atlas.click([409, 100], [700, 500])
    await page.keyboard.press('ControlOrMeta+z')
    await expect(page.getByText('1 corner.')).toBeVisible()
    await atlas.click([600, 100], [600, 300], [409, 300])
    await button(page, 'Finish').click()
    await atlas.name('Mire')
    await page.getByLabel('Shift').fill('-4')
    await atlas.expectAt([404, 130], /DC 6/)
    await atlas.expectAt([230, 130], /DC 15/)
    await atlas.expectAt([650, 400], /DC 10/)
  })

  await test.step('the selected zone moves, and its corners too', async () => {
    await atlas.drag([550, 150], [450, 150])
    await atlas.expectAt([330, 130], /DC 11/)
    await atlas.drag([500, 300], [800, 300])
    await atlas.expectAt([700, 280], /DC 6/)
    await page.keyboard.down('Alt')
    await atlas.click([800, 300])
    await page.keyboard.up('Alt')
    await atlas.expectAt([700, 280], /DC 10/)
    await atlas.expectAt([330, 130], /DC 11/)
  })

  await test.step('a freehand bow tie is repaired, and a straight line is refused', async () => {
    await atlas.use('freehand')
    await atlas.drag([300, 400], [500, 550], [500, 400], [300, 550])
    await expect(page.getByText('The outline crossed itself')).toBeVisible()
    await page.getByLabel('Shift').fill('2')
    await atlas.expectAt([320, 475], /DC 12/)
    await atlas.expectAt([400, 415], /DC 10/)
    await atlas.use('freehand')
    await atlas.drag([700, 400], [900, 400])
    await expect(page.getByRole('alert')).toContainText('encloses no area')
  })

  await page.getByRole('radio', { name: 'Zones' }).check()
  await expect(page.getByRole('treeitem')).toHaveText([/Mire\s*−4/, /New zone\s*\+2/, /Village\s*DC 15/])
  await expectAccessible(page)
})

test('pins keep their place, face and nesting through a new image and a restart', async ({ app, page }) => {
  let atlas = await startMap(app)
  await atlas.use('circular')
  await atlas.drag([250, 150], [330, 150])
  await page.getByLabel('Shift').fill('-4')
  await atlas.use('Place a location')
  await atlas.click([600, 400])
  await atlas.name('Chapel')
  await atlas.drag([600, 400], [250, 150])
  await expect(place(page, 'Chapel')).toHaveText(/Chapel\s*Very thin · DC 6/)
  await page.getByLabel('Exists on').selectOption('The material face only')

  await page.getByRole('radio', { name: 'Spirit', exact: true }).check()
  await atlas.use('Place a location')
  await atlas.click([750, 150])
  await atlas.name('Door')
  await page.getByRole('radio', { name: 'Material' }).check()

  await place(page, 'Door').dragTo(place(page, 'Chapel'))
  await expect(place(page, 'Door')).toHaveAttribute('aria-level', '2')
  await place(page, 'Chapel').dragTo(place(page, 'Door'))
  await expect(page.getByRole('alert')).toContainText('“Chapel” cannot be put inside itself')

  await atlas.use('Measure')
  await atlas.click([250, 150], [750, 150])
  await expect(page.getByLabel('True length')).toBeFocused()
  await page.keyboard.type('5')
  await page.keyboard.press('Enter')

  await hand(page, 'drop', twoColourPng(2000, 1200))
  await button(page, 'Replace the image').click()
  await button(page.getByRole('dialog', { name: 'Line up the new image' }), 'Replace the image').click()
  await button(page, 'Fen').click()
  await expect(page.getByText('An image of 2,000 × 1,200 pixels.')).toBeVisible()
  expect(Number(await page.getByLabel('Width of the map').inputValue())).toBeCloseTo(10, 1)
  await atlas.expectAt([250, 150], /DC 6\s+Chapel/)

  await atlas.map.press('ArrowDown')
  await page.getByRole('radio', { name: 'Spirit', exact: true }).check()
  await atlas.drawn()
  await app.saved()
  page = await app.restart()
  atlas = atlasOf(page, SIZE)
  // The one step down is 40 pixels of the screen.
  const y = 150 - (40 * 1000) / (await atlas.map.boundingBox()).width
  await atlas.expectAt([750, y], /Door/)
  await atlas.expectAt([250, y], /^(?![^]*Chapel)[^]*DC 6/)
  await page.getByRole('radio', { name: 'Material' }).check()
  await atlas.expectAt([250, y], /Chapel/)
  await atlas.expectAt([750, y], /^(?![^]*Door)[^]*DC 10/)
})

test('huge, thin and turned images display, and bad ones are refused', async ({ app, page }) => {
  test.slow()
  const huge = await startMap(app, twoColourPng(10_000, 13_000), [10, 13])
  await expect(page.getByRole('progressbar', { name: 'Preparing the image' })).toBeVisible({
    timeout: 90_000,
  })
  const expectHues = async (atlas, red, blue) => {
    await atlas.drawn()
    await expect
      .poll(async () => [hue(await atlas.colourAt(red)), hue(await atlas.colourAt(blue))])
      .toEqual(['red', 'blue'])
  }
  await expectHues(huge, [4.9, 6], [5.1, 6])

  const paste = async (bytes) => {
    await hand(page, 'paste', bytes)
    await page.getByRole('dialog').getByRole('button', { name: 'New map' }).click()
  }
  await paste(twoColourPng(20_000, 200))
  await expect(page.getByText('20,000 × 200 pixels')).toBeVisible()
  await expectHues(atlasOf(page, [100, 1]), [30, 0.5], [90, 0.5])

  const jpeg = await page.evaluate(
    async (png) => {
      const canvas = new OffscreenCanvas(400, 200)
      canvas.getContext('2d').drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0)
      return [...new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg' })).arrayBuffer())]
    },
    [...twoColourPng(400, 200)],
  )
  await paste(withOrientation(Uint8Array.from(jpeg), 6))
  await expect(page.getByText('200 × 400 pixels')).toBeVisible()
  await expectHues(atlasOf(page, [200, 400]), [150, 150], [50, 250])

  await button(page, 'Export as PNG').click()
  await expectAccessible(page)
  const { name, bytes } = await app.savedFile(() => button(page, 'Save PNG').click())
  const { size, colours } = await readPng(page, bytes, [
    [1800, 800],
    [700, 2500],
    [200, 800],
  ])
  expect([name, size, colours.map(hue)]).toEqual(['Handed.png', [2480, 3508], ['red', 'blue', 'neither']])

  await paste(Buffer.from('Not a picture'))
  await expect(page.getByRole('alert').last()).toContainText(
    '“Handed.png” is not a PNG, JPEG, WebP, GIF, AVIF or SVG image',
  )
  await paste(twoColourPng(3000, 3000).subarray(0, 900))
  await expect(page.getByRole('alert').last()).toContainText('damaged or cut short')
  await expect(page.getByText('200 × 400 pixels')).toBeVisible()
})

test('the colours follow the time slider, and the faces switch', async ({ app, page }) => {
  const atlas = await startMap(app)
  await atlas.use('circular')
  await atlas.drag([250, 300], [400, 300])
  await page.getByLabel('Shift').fill('-8')
  await page.getByLabel('Applies').selectOption('Only at night')
  // The second click falls on the map's own settings, and must do no harm there.
  await button(page, 'Select nothing').dblclick()
  // Just inside the circle, where its contour glows.
  const green = async () => (await atlas.colourAt([102, 300]))[1]
  await expect.poll(green).toBeLessThan(40)

  const slider = page.getByRole('slider', { name: 'Preview time' })
  const box = await slider.boundingBox()
  await page.mouse.move(box.x + box.width / 4, box.y + box.height / 2)
  await page.mouse.down()
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 6 })
  await expect.poll(green, 'glows before the button is let go').toBeGreaterThan(100)
  await page.mouse.up()
  await expect(slider).toHaveAttribute('aria-valuetext', /00:00/)
  await atlas.expectAt([200, 230], /DC 1\b/)
  await expect(page.getByRole('banner')).toContainText('12:00')
  await button(page, 'Back to now').click()
  await atlas.expectAt([200, 230], /DC 10/)

  const hues = async () => [hue(await atlas.colourAt([450, 100])), hue(await atlas.colourAt([100, 500]))]
  await page.getByRole('radio', { name: 'Spirit', exact: true }).check()
  await expect.poll(hues).not.toContain('red')
  await page.getByRole('radio', { name: 'Swipe' }).check()
  await atlas.drag([500, 300], [300, 300])
  await expect.poll(async () => (await hues()).map((each) => each === 'red')).toEqual([false, true])
  await atlas.lookThrough('Lens')
  await page.mouse.move(...(await atlas.onScreen([150, 520])))
  await page.mouse.move(...(await atlas.onScreen([160, 500])))
  await expect.poll(async () => (await hues()).map((each) => each === 'red')).toEqual([true, false])
  await atlas.lookThrough('Spirit’s eye')
  await button(page, 'Fen').click()
  await page.getByLabel('Veil where no zone sets it').selectOption('Town (18)')
  await atlas.expectAt([450, 100], /Hazy/)
  await expect.poll(() => green([200, 400]), 'a haze pales the red').toBeGreaterThan(60)
})

test('a haunt, its odds and a crossing, with the pin and zone placed by keyboard alone', async ({
  app,
  page,
}) => {
  await app.newCampaign()
  await button(page, 'Generate terrain').press('Enter')
  await page.getByLabel('Add named places').press('Space')
  await button(page, 'Add the map').press('Enter')
  const atlas = atlasOf(page, [1000, 700])
  await atlas.drawn()
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key)
  }
  await press('p Enter')
  await atlas.name('Barrow')
  await press('z ArrowDown Enter ArrowUp ArrowUp ArrowLeft Enter ArrowRight ArrowRight Enter Enter')
  await atlas.name('Offerings')
  await test.step('a corner is added, moved and removed, but three must remain', async () => {
    const corners = async () => Object.values((await records(page)).zones)[0].shape.polygons.flat(2)
    const [first, second, third] = await corners()
    await press('n a Alt+ArrowLeft')
    await expect(page.getByText('Corner 2 of 4')).toBeVisible()
    const [, added] = await corners()
    expect(added[0]).toBeLessThan((first[0] + second[0]) / 2)
    expect(added[1]).toBeCloseTo((first[1] + second[1]) / 2)
    await press('Shift+N n x')
    expect(await corners()).toEqual([first, second, third])
    await press('x')
    await expect(page.getByRole('alert')).toContainText('it needs three corners')
  })
  await page.getByLabel('Shift').fill('-3')
  await page.getByLabel('Place of power').press('Space')
  await page.getByRole('tree').press('ArrowDown')
  await expect(place(page, 'Barrow')).toHaveText(/Barrow.*DC 7/)
  await press('0')

  await button(page, 'Populate').click()
  // The number proposed is rolled, so it is brought to at least eight: more than the list shows at first.
  const names = page.getByRole('dialog').getByRole('heading', { level: 3 })
  do await button(page, 'One more').click()
  while ((await names.count()) < 8)
  const [count, first] = [await names.count(), await names.first().innerText()]
  await page.getByRole('dialog').getByLabel('Theme').selectOption('steppe')
  await expect(names.first()).not.toHaveText(first)
  await expect(names).toHaveCount(count)
  await expectAccessible(page)
  const proposed = await names.allInnerTexts()
  await page.getByRole('button', { name: /^Add \d+ spirit/ }).click()
  const here = page.getByRole('list', { name: 'Spirits here' }).getByRole('listitem')
  await expect(here).toHaveCount(6)
  await button(page, 'Populate').click()
  await expect(page.getByRole('dialog').getByLabel('Theme')).toHaveValue('steppe')
  await press('Escape')
  const name = await here.first().getByRole('link').innerText()
  const chance = await here
    .first()
    .getByRole('button', { name: /^\d+%$/ })
    .innerText()
  expect(proposed).toContain(name)
  await button(here.first(), `Map the odds of ${name}`).click()
  await expect(page.getByRole('group', { name: 'Legend' })).toContainText(`${name}: Presence or more`)
  await atlas.expectAt([500, 350], new RegExp(`${chance}\\s+Barrow[^]*more`))
  await expectAccessible(page)

  await test.step('the party’s journey is offered to the clock', async () => {
    await button(page, 'Bring the party').click()
    const [x, y] = await atlas.onScreen([500, 350])
    const [east] = await atlas.onScreen([900, 350])
    await atlas.drawn()
    // The marker stands above its spot.
    await page.mouse.move(x, y - 34)
    await page.mouse.down()
    await page.mouse.move(east, y - 34, { steps: 3 })
    await page.mouse.up()
    // 400 of the map's 1,000 units are 8 km, at 15 minutes each.
    await expect(page.getByText(/The party has come (8|7\.9\d|8\.0\d) km/)).toBeVisible()
    await button(page, 'Advance the clock').click()
    await expect(page.getByRole('banner')).toContainText(/13:59|14:0[01]/)
    await expect(page.getByText('The party has come')).toBeHidden()
    await page.keyboard.press('ControlOrMeta+z')
    await expect(page.getByRole('banner')).toContainText('12:00')
    await button(page, 'Leave the clock as it is').click()
  })

  await test.step('a one-way crossing leads into a realm, and not back', async () => {
    await button(page.getByRole('region', { name: 'Maps and places' }), 'New map').click()
    await page.getByRole('menuitem', { name: 'A realm of the spirit world' }).click()
    await page.getByLabel('Add named places').uncheck()
    await button(page, 'Add the realm').click()
    await expect(page.getByRole('dialog')).toBeHidden()
    await atlas.use('Place a location')
    await atlas.click([500, 350])
    await atlas.name('Court')
    await page.getByRole('combobox', { name: 'Add a crossing to' }).fill('Barrow')
    await page.getByRole('option', { name: 'Barrow' }).click()
    await button(page, 'Edit the crossing to Barrow').click()
    await page.getByLabel('Leads').selectOption('Only to here')
    await expectAccessible(page)
    await page.keyboard.press('Escape')
    await expect(button(page, 'Follow')).toBeDisabled()
    await expect(place(page, 'Barrow')).toBeHidden()
    await button(page, 'Show 1 other place').click()
    await place(page, 'Barrow').click()
    const realm = button(page, Object.values((await records(page)).maps).find((map) => map.realm).name)
    await expect(realm).toBeHidden()
    await button(page, 'Follow').click()
    await expect(realm).toBeVisible()
  })

  await test.step('in a compact window, one panel turns between the lists and the details', async () => {
    const [tree, details] = [page.getByRole('tree'), page.getByRole('region', { name: 'Location' })]
    await page.setViewportSize({ width: 1024, height: 700 })
    await expect(tree).toBeHidden()
    await button(page, 'Select nothing').press('Enter')
    await expect(tree).toBeFocused()
    await press('ArrowDown')
    await expect(place(page, 'Court')).toHaveAttribute('aria-selected', 'true')
    await press('Enter')
    await expect(details).toBeFocused()
    const address = page.url()
    await press('Escape')
    await expect(tree).toBeFocused()
    await page.goto(address)
    await expect(details).toBeVisible()
    await button(page, 'Select nothing').press('Enter')
  })

  await page.emulateMedia({ colorScheme: 'dark' })
  await page.getByRole('radio', { name: 'Layers' }).check()
  await expectAccessible(page)
})

test('pins cluster, a location opens its own map, and the layers draw mana and reach', async ({
  app,
  page,
}) => {
  const image = twoColourPng(...SIZE)
  const campaign = edited(
    world({
      settings: { systems: ['mythras', 'rip'] },
      maps: { world: { height: 600, scale: { metresPerUnit: 10, unit: 'km' } } },
      locations: { Fen: { pin: pin(300, 300) }, Well: { pin: pin(700, 300) }, Mill: { pin: pin(706, 300) } },
      zones: { Wood: { shape: square(600, 400, 150), terrain: 'forest' } },
    }),
    (draft) => {
      const sheets = { mythras: { fields: { pow: 14, powers: [{ id: 'demesne', name: 'Demesne' }] } } }
      draft.put('spirits', { id: 'reed', name: 'Reed', locationId: 'Fen', sheets })
    },
  )
  const file = { name: 'Fen.veil', content: await writeCampaignFile(campaign) }
  await app.chooseFiles(file, () => button(page, 'Open campaign file').click())
  const atlas = atlasOf(page, SIZE)
  await button(page, 'Show the whole map').click()
  await atlas.expectAt([700, 300], /DC 10/)

  await page.getByRole('radio', { name: 'Layers' }).check()
  await page.getByLabel('Colour by').selectOption('Mana')
  await page.getByLabel('Path').selectOption({ value: 'druidic' })
  await atlas.expectAt([630, 80], /DC 10\s+3\s/)

  // POW 14 gives a demesne of 1,400 m, which is 140 units. Its rim is the only violet there.
  const violet = async () => {
    const rim = await Promise.all([159, 160, 161].map((x) => atlas.colourAt([x, 300])))
    return rim.some(([, green, blue]) => blue > green + 20)
  }
  await page.getByLabel('Colour by').selectOption('Nothing')
  await expect.poll(violet).toBe(false)
  await page.getByLabel('Reach, to scale').check()
  await expect.poll(violet).toBe(true)
  await atlas.click([170, 300])
  await expect(page.getByRole('list', { name: 'Spirits here' })).toContainText('From Fen (Demesne, 1.4 km)')

  await atlas.click([300, 300])
  await button(page, 'Give it a map').click()
  await app.chooseFiles({ name: 'a.png', content: image }, () =>
    page.getByRole('menuitem', { name: 'From an image' }).click(),
  )
  await app.chooseFiles({ name: 'b.png', content: image }, () => button(page, 'Choose its image…').click())
  await expect(page.getByRole('radio', { name: 'Spirit', exact: true })).toBeChecked()
  await expect.poll(async () => hue(await atlas.colourAt([300, 100])), 'the GM’s own spirit face').toBe('red')
  await button(page, 'world').click()
  await atlas.drawn()
  await page.mouse.dblclick(...(await atlas.onScreen([300, 300])))
  await expect(page.getByText('An image of 1,000 × 600 pixels.', { exact: true })).toBeVisible()
  await page.goBack()

  await atlas.expectAt([700, 300], /2 places/)
  await atlas.click([700, 300])

  await test.step('a link brings a place into view, even in mid-zoom, with a time and a spirit’s odds', async () => {
    await page.evaluate(() => (location.hash = '/atlas?location=Fen&at=1380&odds=reed'))
    // POW 14 is 4 HD, so d20 + 2 against the night's DC 9.
    await atlas.expectAt([500, 300], /DC 9\s+70%\s+Fen/)
  })
  await expect(page.getByRole('img', { name: /Scale: \d+ m$/ })).toBeVisible()
})

test('the panel and the slider read the face that is on screen', async ({ app, page }) => {
  await openCampaign(
    app,
    world({
      maps: { world: { height: 600, base: 'town' } },
      locations: { West: { pin: pin(250, 300) }, East: { pin: pin(750, 300) } },
      zones: { Mist: { shape: square(0, 0, 1000), face: 'spirit', shift: -3 } },
    }),
  )
  const details = page.getByRole('region', { name: 'Location' })
  await expect(page.getByRole('group', { name: 'Time preview' })).toContainText(/17\s*18/)
  await page.getByRole('radio', { name: 'Swipe' }).check()
  await place(page, 'East').click()
  await expect(details).toContainText('DC 15')
  await place(page, 'West').click()
  await expect(details).toContainText('DC 18')

  const atlas = atlasOf(page, SIZE)
  await atlas.lookThrough('Lens')
  await expect(details).toContainText('DC 15')
  await atlas.use('Place a location')
  await atlas.click([500, 200])
  await atlas.name('Middle')
  await expect(page.getByLabel('Exists on').locator(':checked')).toHaveText('Both faces')
})

test('the players’ PNG owes nothing to what is hidden, and states its resolution', async ({ app, page }) => {
  const fog = { strokes: [{ lifts: true, radius: 200, path: [[250, 300]] }] }
  await openCampaign(
    app,
    world({
      maps: { world: { height: 600, revealed: true, fog } },
      locations: { Lair: { pin: pin(250, 300) }, Fogged: { pin: pin(800, 300), revealed: true } },
      zones: { Curse: { shape: square(200, 200, 100), shift: -4 } },
    }),
  )
  async function exported() {
    await button(page, 'Export as PNG').click()
    await page.getByRole('radio', { name: 'Player edition' }).check()
    return app.savedFile(() => button(page, 'Save PNG').click())
  }
  const { name, bytes } = await exported()
  // 300 pixels to the inch are 11,811 to the metre, which is unit 1.
  expect([name, decode(bytes).resolution]).toEqual([
    'world (Player edition).png',
    { x: 11_811, y: 11_811, unit: 1 },
  ])

  await change(page, (store) =>
    store.edit('Reveal', (draft) => draft.update('locations', 'Lair', { revealed: true })),
  )
  expect((await exported()).bytes.equals(bytes)).toBe(false)
  await change(page, (store) =>
    store.edit('Remove all', (draft) => {
      draft.remove('locations', ['Lair', 'Fogged'])
      draft.remove('zones', ['Curse'])
    }),
  )
  expect((await exported()).bytes.equals(bytes)).toBe(true)
})

test('with no map, a location is added, and its forecast is filtered and previewed', async ({
  app,
  page,
}) => {
  await app.newCampaign()
  await app.goTo('Readings')
  await button(page, 'Add a location').click()
  await atlasOf(page, SIZE).name('Barrow')
  await app.goTo('Readings')
  await page.getByRole('radio', { name: 'Forecast' }).check()
  // Wilderness is DC 10 now, at noon, and 8 in the Witching Hour.
  await page.getByLabel('DC at most').fill('7')
  await expect(page.getByText('Nowhere is that thin')).toBeVisible()
  await page.getByLabel('DC at most').fill('8')
  await page.getByRole('list', { name: 'Thinnest' }).getByRole('link').click()
  await expect(page.getByRole('group', { name: 'Time preview' })).toContainText('03:00')
  await expect(place(page, 'Barrow')).toHaveText(/Barrow.*DC 8/)
  await button(page, 'Back to now').click()
  await expect(place(page, 'Barrow')).toHaveText(/Barrow.*DC 10/)
})
