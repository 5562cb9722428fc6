// Everything is timed inside the page, so the time that Playwright takes to find and press things is left out.
import type { Page } from '@playwright/test'
import { sum } from 'es-toolkit'
import type { Action } from '../../e2e/support/windows'

const FRAME_MS = 1000 / 60

/** Something that shows: an element, with this at the start of its text. */
export type Sight = [selector: string, text?: string]

export const MAP_BUSY: Sight = ['[aria-label=Map][aria-busy=true]']
export const MAP_DRAWN: Sight = ['[aria-label=Map][aria-busy=false]']
export const SAVING: Sight = ['[role=status]', 'Saving']
export const SAVED: Sight = ['[role=status]', 'Saved']

/** Waits in the page, so a page that is stalled makes it wait longer. */
export const pause = (page: Page, ms: number) =>
  page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms)), ms)

/** From the key or click that `act` makes until each sight has shown in turn, and the next frame is painted. */
export async function timeOf(page: Page, act: Action, ...sights: Sight[]) {
  const watch = await page.evaluateHandle((sights) => {
    const shows = ([selector, text = '']: Sight) =>
      [...document.querySelectorAll(selector)].some((each) => each.textContent.trim().startsWith(text))
    const elapsed = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`Never showed: ${sights[0]}`)), 120_000)
      const started = new AbortController()
      function start({ timeStamp }: Event) {
        started.abort()
        const observer = new MutationObserver(check)
        function check() {
          while (sights[0] && shows(sights[0])) sights.shift()
          if (sights.length > 0) return
          observer.disconnect()
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))
        }
        observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true })
        check()
      }
      for (const type of ['keydown', 'click', 'change'])
        addEventListener(type, start, { capture: true, signal: started.signal })
    })
    return { elapsed }
  }, sights)
  await act()
  return watch.evaluate(({ elapsed }) => elapsed)
}

/** From the start of a reload until the element has shown, and the next frame is painted. */
export async function timeOfReload(page: Page, [selector]: Sight) {
  const script = await page.addInitScript((selector) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return
      observer.disconnect()
      requestAnimationFrame(() => setTimeout(() => console.debug('Shown at', performance.now())))
    })
    observer.observe(document, { subtree: true, childList: true, attributes: true })
  }, selector)
  const [shown] = await Promise.all([
    page.waitForEvent('console', (message) => message.text().startsWith('Shown at')),
    page.reload(),
  ])
  await script.dispose()
  return Number(await shown.args()[1]!.jsonValue())
}

/** Milliseconds of processor time that the page's own thread uses while `act` runs. Workers are left out. */
export async function workOf(page: Page, act: Action) {
  const session = await page.context().newCDPSession(page)
  await session.send('Performance.enable', { timeDomain: 'threadTicks' })
  const used = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')!.value
  const before = await used()
  await act()
  const seconds = (await used()) - before
  await session.detach()
  return seconds * 1000
}

/** The length of each frame while `act` runs, and of those that follow until `settle` has ended too. */
export async function framesOf(page: Page, act: Action, settle?: Action) {
  const watch = await page.evaluateHandle(async () => {
    const watch = { times: [await new Promise(requestAnimationFrame)], ended: false }
    requestAnimationFrame(function note(time) {
      watch.times.push(time)
      if (!watch.ended) requestAnimationFrame(note)
    })
    return watch
  })
  await act()
  const acting = await watch.evaluate(({ times }) => times.length)
  await settle?.()
  const times = await watch.evaluate(async (watch) => {
    // A frame's length is known only when the next begins.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
    watch.ended = true
    return watch.times
  })
  const all = times.slice(1).map((time, index) => time - times[index]!)
  return { all, moving: all.slice(0, acting) }
}

export type Frames = Awaited<ReturnType<typeof framesOf>>

/** By how much the late frames overran. */
export const timeLost = (frames: number[]) =>
  sum(frames.filter((length) => length > 1.5 * FRAME_MS).map((length) => length - FRAME_MS))

/** Megabytes of JavaScript heap in use after collecting garbage, in the page and all its workers. */
export async function heapOf(page: Page) {
  const session = await page.context().newCDPSession(page)
  const workers: string[] = []
  session.on('Target.attachedToTarget', ({ sessionId }) => workers.push(sessionId))
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false })

  const sendTo = (sessionId: string) => (method: string) =>
    new Promise((resolve) => {
      session.once('Target.receivedMessageFromTarget', ({ message }) => resolve(JSON.parse(message).result))
      void session.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id: 1, method }),
      })
    })
  let bytes = 0
  for (const send of [session.send.bind(session), ...workers.map(sendTo)]) {
    await send('HeapProfiler.collectGarbage')
    bytes += (await send('Runtime.getHeapUsage')).usedSize
  }
  await session.detach()
  return bytes / 1e6
}

/** Starts to watch progress bars. The function that it returns counts the values that they have shown. */
export async function watchProgress(page: Page) {
  const values = await page.evaluateHandle(() => {
    const values = new Set<number | undefined>()
    setInterval(() => values.add(document.querySelector('progress')?.value), 20)
    return values
  })
  return () => values.evaluate(({ size }) => size)
}
