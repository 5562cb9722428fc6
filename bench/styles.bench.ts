import { fileURLToPath } from 'node:url'
import { chromium, test } from '@playwright/test'
import { build, type Rolldown } from 'vite'
import { GENERATED_SIZE, MAP_STYLES } from '@shared/world/terrain'
import { alias } from '../aliases.config'
import { browserOptions } from '../e2e/support'
import { repeat, report } from './support/report'

/** The size at which a window first shows a generated map. */
const PIXELS = 1280
const SEEDS = 5

const coastOf = (seed: string) => ({ background: { kind: 'terrain', seed, style: 'coast' } })

test('drawing each style of map in a worker', async () => {
  const entry = fileURLToPath(new URL('support/styles.worker.ts', import.meta.url))
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    build: { write: false, lib: { entry, formats: ['iife'], name: 'styles' } },
  })) as [Rolldown.RolldownOutput]

  const browser = await chromium.launch(browserOptions)
  try {
    const page = await browser.newPage()
    const worker = await page.evaluateHandle(
      (code) => new Worker(URL.createObjectURL(new Blob([code]))),
      output[0].code,
    )
    const timeOf = (style: string, seed: string) =>
      worker.evaluate(
        (painter, job) =>
          new Promise<number>((resolve, reject) => {
            painter.onmessage = ({ data }) => resolve(data)
            painter.onerror = ({ message }) => reject(new Error(message))
            painter.postMessage(job)
          }),
        [
          {
            ...GENERATED_SIZE,
            background: {
              kind: 'terrain',
              seed,
              style,
              ...(style === 'mirror' && { original: coastOf(seed) }),
            },
          },
          PIXELS,
        ],
      )

    // The styles take turns, so that a busy moment costs them all alike.
    const times = new Map(Object.keys(MAP_STYLES).map((style) => [style, [] as number[]]))
    await repeat(SEEDS, async (round) => {
      for (const [style, samples] of times) samples.push(await timeOf(style, `seed ${round}`))
    })
    for (const [style, { name }] of Object.entries(MAP_STYLES).filter(([id]) => id !== 'coast'))
      report({
        name: `Drawing a map: ${name}`,
        samples: times.get(style)!,
        against: ['a coast', times.get('coast')!],
        atMost: 1.5,
      })
  } finally {
    await browser.close()
  }
})
