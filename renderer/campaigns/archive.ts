import { wrap, type Remote } from 'comlink'
import type { Archive } from './archive.worker'

/** Packs or unpacks a campaign off the window's thread. Aborting `signal` stops the work, and rejects. */
export async function withArchive<T>(
  signal: AbortSignal,
  work: (archive: Remote<Archive>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const worker = new Worker(new URL('./archive.worker.ts', import.meta.url), { type: 'module' })
  try {
    return await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason))
      worker.onerror = () => reject(new Error('Part of Veilkeeper did not load. Is it still running?'))
      work(wrap<Archive>(worker)).then(resolve, reject)
    })
  } finally {
    worker.terminate()
  }
}
