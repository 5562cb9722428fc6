import { expect, test } from './support'

test('a tour of every view asks nothing of any other host', async ({ app, page }) => {
  const requests: string[] = []
  app.context.on('request', (request) => requests.push(request.url()))
  page.on('websocket', (socket) => requests.push(socket.url()))
  await page.reload()
  await app.openSample()

  const links = await page
    .getByRole('navigation', { name: /^(Views|Upkeep)$/ })
    .getByRole('link')
    .all()
  expect(links.length).toBeGreaterThan(3)
  for (const link of links) {
    await link.click()
    await expect(link).toHaveAttribute('aria-current', 'page')
    await page.evaluate(() => document.fonts.ready)
  }

  const fetched = requests
    .map((url) => new URL(url))
    .filter(({ protocol }) => !['blob:', 'data:'].includes(protocol))
  expect(new Set(fetched.map(({ host }) => host))).toEqual(new Set([new URL(page.url()).host]))
  expect(
    fetched.some(({ pathname }) => pathname.endsWith('.woff2')),
    'the fonts come with the app',
  ).toBe(true)
})
