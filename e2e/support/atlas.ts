import { expect, type Page } from '@playwright/test'

type Spot = [x: number, y: number]

/** Works the Atlas with the mouse. A spot is a pixel of the map's first image, with the whole map in view. */
export function atlasOf(page: Page, [width, height]: Spot) {
  const map = page.getByRole('application', { name: 'Map' })
  const drawn = () => expect(map).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 })

  async function onScreen([x, y]: Spot): Promise<Spot> {
    const box = (await map.boundingBox())!
    const scale = Math.min(box.width / width, box.height / height)
    return [
      box.x + box.width / 2 + (x - width / 2) * scale,
      box.y + box.height / 2 + (y - height / 2) * scale,
    ]
  }

  async function click(...spots: Spot[]) {
    await drawn()
    for (const spot of spots) await page.mouse.click(...(await onScreen(spot)))
  }

  return {
    map,
    drawn,
    onScreen,
    click,
    use: (tool: string) =>
      page.getByRole('group', { name: 'Map tools' }).getByRole('button', { name: tool }).click(),

    async lookThrough(view: 'Lens' | 'Spirit’s eye') {
      await page.getByRole('button', { name: 'More views' }).click()
      await page.getByRole('menuitem', { name: view }).click()
      await expect(page.getByRole('radio', { name: view })).toBeChecked()
    },

    async drag(from: Spot, ...through: Spot[]) {
      await drawn()
      await page.mouse.move(...(await onScreen(from)))
      await page.mouse.down()
      for (const spot of through) await page.mouse.move(...(await onScreen(spot)), { steps: 2 })
      await page.mouse.up()
    },

    /** Names the location or zone that was just made. */
    async name(name: string) {
      await expect(page.getByRole('textbox', { name: 'Name', exact: true })).toBeFocused()
      await page.keyboard.insertText(name)
      await page.keyboard.press('Enter')
    },

    /** Checks what the map says when it is pointed at. */
    async expectAt(spot: Spot, text: RegExp) {
      const [x, y] = await onScreen(spot)
      await expect(async () => {
        await page.mouse.move(x + 1, y)
        await page.mouse.move(x, y)
        expect(await page.getByRole('tooltip').innerText({ timeout: 1000 })).toMatch(text)
      }).toPass({ timeout: 20_000 })
    },

    async colourAt(spot: Spot) {
      const [x, y] = await onScreen(spot)
      const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } })
      return (await readPng(page, png, [[0, 0]])).colours[0]!
    },
  }
}

/** The size of a PNG, and its red, green and blue at some pixels. */
export const readPng = (page: Page, png: Buffer, spots: Spot[]) =>
  page.evaluate(
    async ([base64, spots]) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      )
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!
      context.drawImage(image, 0, 0)
      const colours = spots.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data.slice(0, 3)])
      return { size: [image.width, image.height], colours }
    },
    [png.toString('base64'), spots] as const,
  )
