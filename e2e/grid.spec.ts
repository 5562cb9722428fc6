import { writeCampaignFile } from '@shared/archive'
import { createHash } from 'node:crypto'
import { bandedPng } from '@shared/base/images/testing/files'
import { world } from '@shared/world/veil/testing/worlds'
import { expect, test } from './support'
import { readPng } from './support/atlas'
import { change } from './support/campaign'

test('fog lifted by the cell shows players all of that cell, and nothing beyond it', async ({
  app,
  page,
}) => {
  // Two pictures that differ from the lower edge of the cleared squares downward.
  const [width, height] = [1920, 1080]
  const images = [height, 540].map((redRows) => bandedPng(width, height, redRows))
  const hashes = images.map((bytes) => createHash('sha256').update(bytes).digest('hex'))
  const backgrounds = hashes.map((hash) => ({
    kind: 'image',
    image: { hash, type: 'image/png', width, height },
  }))
  const grid = { kind: 'square', origin: [30, 1050], size: 60, angle: 0 }
  const strokes = [16, 17].map((column) => ({
    kind: 'cells',
    lattice: grid,
    runs: [[9, column, column]],
    lifts: true,
  }))
  const campaign = world({
    maps: {
      world: { width, height, background: backgrounds[0], revealed: true, grid, fog: { strokes } },
      twin: { background: backgrounds[1] },
    },
  })
  const content = await writeCampaignFile(campaign, new Map(hashes.map((hash, at) => [hash, images[at]])))
  await app.chooseFiles({ name: 'Cells.veil', content }, () =>
    page.getByRole('button', { name: 'Open campaign file' }).click(),
  )
  await app.saved()
  await app.goTo('Players')

  const picture = page.getByRole('img', { name: /^Map of/ })
  async function shownAfter(act: () => Promise<unknown>) {
    const before = await picture.getAttribute('src')
    await act()
    await expect(picture).not.toHaveAttribute('src', before)
    return bytesShown()
  }
  const bytesShown = async () =>
    Buffer.from(
      await picture.evaluate(async ({ src }: HTMLImageElement) => [
        ...new Uint8Array(await (await fetch(src)).arrayBuffer()),
      ]),
    )
  const use = (background) => () =>
    change(
      page,
      (store, background) =>
        void store.edit('Swap', (draft) => draft.update('maps', 'world', { background })),
      background,
    )

  // The squares cover 900 to 1020 across, and 480 to 540 down.
  const material = await bytesShown()
  const { colours } = await readPng(page, material, [
    [906, 486],
    [960, 510],
    [1014, 534],
    [896, 510],
    [960, 544],
  ])
  expect(colours.map(([red]) => red > 180)).toEqual([true, true, true, false, false])

  const spirit = await shownAfter(() => page.getByRole('radio', { name: 'Spirit' }).click())
  expect((await shownAfter(use(backgrounds[1]))).equals(spirit)).toBe(true)

  await test.step('a mirror shows only what is clear on its original, on the display and on paper', async () => {
    // The clearing is on the left, and just touches the ground where the pictures differ.
    const fog = { strokes: [{ lifts: true, radius: 270, path: [[400, 810]] }] }
    const reflect = (background) => () =>
      change(
        page,
        (store, [fog, original]) =>
          void store.edit('Mirror', (draft) => {
            const { mapId, ...picture } = original
            draft.update('maps', mapId, { ...picture, fog, revealed: true })
            const background = { kind: 'terrain', style: 'mirror', seed: 'deep', original }
            draft.update('maps', 'world', { background, realm: true, fog: { lifted: true } })
          }),
        [fog, { mapId: 'twin', width, height, background }],
      )
    async function printed() {
      await app.goTo('Atlas')
      await page.getByRole('button', { name: 'Export as PNG' }).click()
      await page.getByRole('radio', { name: 'Player edition' }).check()
      return (await app.savedFile(() => page.getByRole('button', { name: 'Save PNG' }).click())).bytes
    }

    const shown = await shownAfter(reflect(backgrounds[0]))
    const { colours } = await readPng(page, shown, [
      [1520, 270],
      [400, 270],
    ])
    // Drowned, the red picture has far less green than open water.
    expect(colours.map(([, green]) => green < 70)).toEqual([true, false])
    expect((await shownAfter(reflect(backgrounds[1]))).equals(shown)).toBe(true)
    const paper = await printed()
    await reflect(backgrounds[0])()
    expect((await printed()).equals(paper)).toBe(true)
  })
})
