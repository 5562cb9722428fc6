import { host } from '@renderer/core/host'
import { checkDatabase } from '@renderer/core/storage'
import { messageOf } from '@shared/base/errors'

function checkWorker(): Promise<unknown> {
  const worker = new Worker(new URL('./check.worker.ts', import.meta.url), { type: 'module' })
  return new Promise((resolve, reject) => {
    worker.onmessage = resolve
    worker.onerror = () => reject(new Error('It did not load.'))
  }).finally(() => worker.terminate())
}

const NEEDS: [what: string, check: () => Promise<unknown>][] = [
  ['reach the app', () => host.info()],
  ['use its database', checkDatabase],
  ['start a worker', checkWorker],
]

/** The first thing that this window needs and cannot do, as a sentence; null if it works. */
export async function checkWindow(): Promise<string | null> {
  for (const [what, check] of NEEDS) {
    try {
      await check()
    } catch (error) {
      return `The window cannot ${what}: ${messageOf(error)}`
    }
  }
  return null
}
