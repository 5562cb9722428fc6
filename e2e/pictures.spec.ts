import type { Locator } from '@playwright/test'
import { strFromU8, unzipSync } from 'fflate'
import { flatSvg, pixelsOnly } from '@shared/base/images'
import { bandedPng, picturesSaying } from '@shared/base/images/testing/files'
import { expect, test } from './support'
import { campaignMenu } from './support/campaign'

/** Red, unless its script runs. It asks only the app's own host for files. */
const activeSvg = (
  address: string,
) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 8" onload="console.log('SVG ran')">
  <style>@import "${address}/asked.css";</style><image href="${address}/asked.png"/>
  <rect width="16" height="8" fill="red"/><foreignObject width="1" height="1"/>
  <script>console.log('SVG ran'); document.querySelector('rect').remove()</script></svg>`

const paste = (editor: Locator, files: Record<string, Uint8Array>) =>
  editor.evaluate(
    (element, given) => {
      const clipboardData = new DataTransfer()
      for (const [name, bytes] of given) clipboardData.items.add(new File([new Uint8Array(bytes)], name))
      element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }))
    },
    Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const),
  )

const isRed = (picture: Locator) =>
  picture.evaluate(async (image: HTMLImageElement) => {
    await image.decode()
    const context = new OffscreenCanvas(9, 9).getContext('2d')!
    context.drawImage(image, 0, 0, 9, 9)
    const [red, green, blue] = context.getImageData(4, 4, 1, 1).data
    return red > 200 && green + blue < 60
  })

test('pasted pictures of each new type show, reach the display and undo, and an SVG does nothing', async ({
  app,
  page,
}) => {
  const done: string[] = []
  app.context.on('console', (message) => message.text() === 'SVG ran' && done.push('script'))
  app.context.on('request', (request) => /^http.*asked/.test(request.url()) && done.push(request.url()))
  const marked = picturesSaying('HUSH')
  const files = {
    'active.svg': Buffer.from(activeSvg(new URL(page.url()).origin)),
    'bare.svg': flatSvg(bandedPng(8, 8, 8), { width: 16, height: 8 }),
    'bare.avif': pixelsOnly(marked.avif),
    'bare.gif': pixelsOnly(marked.gif),
  }
  await app.newCampaign()
  await app.goTo('Notes')
  await page.keyboard.press('Alt+n')
  const editor = page.getByRole('textbox', { name: 'Notes', exact: true })
  await editor.click()
  await paste(editor, files)
  await expect(editor).toContainText('![[bare.gif]]')
  await page.keyboard.press('Escape')
  for (const name of Object.keys(files)) expect(await isRed(page.getByRole('img', { name })), name).toBe(true)

  const [display] = await Promise.all([app.context.waitForEvent('page'), page.keyboard.press('Alt+p')])
  await page.getByRole('button', { name: 'Show this picture to players' }).first().press('Enter')
  await page.getByRole('button', { name: 'Reveal and show', exact: true }).click()
  expect(await isRed(display.getByRole('img', { name: /^Picture of/ }))).toBe(true)
  expect(done).toEqual([])

  const undo = () => page.getByRole('button', { name: /^Undo/ }).first().click()
  await undo()
  await undo()
  await expect(display.getByRole('img', { name: 'Curtain' })).toBeVisible()
  await expect(editor).not.toContainText('![[')
  await expect(page.getByRole('button', { name: /^Undo/ }).first()).not.toHaveAccessibleName(/picture/)
})

test('players get an SVG’s pixels, and none of the words under them', async ({ app, page }) => {
  const covered = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 8">
    <text y="6">HUSH</text><rect width="16" height="8" fill="red"/></svg>`
  await app.newCampaign()
  await app.goTo('Notes')
  await page.keyboard.press('Alt+n')
  const editor = page.getByRole('textbox', { name: 'Notes', exact: true })
  await editor.click()
  await paste(editor, { 'seal.svg': Buffer.from(covered) })
  await expect(editor).toContainText('![[seal.svg]]')
  await page.getByRole('checkbox', { name: 'Revealed' }).check()

  await campaignMenu(page, 'Export an Obsidian vault…')
  await page.getByRole('radio', { name: 'Player edition' }).check()
  const vault = await app.savedFile(() => page.getByRole('button', { name: /^Save/ }).click())
  const drawings = unzipSync(vault.bytes, { filter: ({ name }) => name.endsWith('.svg') })
  const [given] = Object.values(drawings).map((bytes) => strFromU8(bytes))
  expect(given).not.toContain('HUSH<')
  await page.goto(`data:text/html,<img src="data:image/svg+xml;base64,${btoa(given)}">`)
  expect(await isRed(page.getByRole('img'))).toBe(true)
})
