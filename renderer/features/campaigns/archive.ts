import { wrap, type Remote } from 'comlink'
import { whileAlive } from '@renderer/core/workers'
import type { Archive } from './archive.worker'

/** Packs or unpacks a campaign off the window's thread. Aborting `signal` stops the work, and rejects. */
export async function withArchive<T>(
  signal: AbortSignal,
  work: (archive: Remote<Archive>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const worker = new Worker(new URL('./archive.worker.ts', import.meta.url), { type: 'module' })
  try {
    const failure = 'Part of Veilkeeper did not load. Is it still running?'
    return await whileAlive(worker, signal, failure, work(wrap<Archive>(worker)))
  } finally {
    worker.terminate()
  }
}
