import { range } from 'es-toolkit'
import { concatBytes } from '@shared/base/bytes'
import type { Transport } from './messages'

/** Part of a request. Without `bytes`, it asks for the next part of the answer. */
interface MessagePart {
  call: number
  bytes?: Uint8Array
  more: boolean
}

/** What Electron's preload gives the GM's window, as `window.veilkeeper`. */
export interface Bridge {
  exchange(piece: MessagePart): Promise<Required<MessagePart>>
  /** Undo or redo in the focused text field. */
  editText(action: 'undo' | 'redo'): void
  /** Says what the page found that it cannot do, or null if it works. */
  reportCheck(problem: string | null): void
  onCommand(listener: (id: string) => void): void
  onFilesQueued(listener: () => void): void
  /** The window stays open until the listener has finished. */
  onClosing(listener: () => Promise<void>): void
}

/** A message of more than 512 MiB can crash Electron, so calls and answers travel in pieces. */
const PIECE_BYTES = 32 * 2 ** 20

/** Copies, because sending a view of a buffer sends the whole buffer. */
const split = (bytes: Uint8Array): Uint8Array[] =>
  range(0, bytes.length, PIECE_BYTES).map((start) => bytes.slice(start, start + PIECE_BYTES))

/** The window's end of the bridge. */
export function bridgeTransport(exchange: Bridge['exchange']): Transport {
  return async (request) => {
    // Not a counter, which would meet its own unfinished calls again after a reload.
    const call = Math.random()
    const parts = split(request)
    const last = parts.pop()
    for (const bytes of parts) await exchange({ call, bytes, more: true })
    let reply = await exchange({ call, bytes: last, more: false })
    const answer = [reply.bytes]
    while (reply.more) {
      reply = await exchange({ call, more: false })
      answer.push(reply.bytes)
    }
    return concatBytes(answer)
  }
}

/** The main process's end of the bridge. */
export function exchangeWith(answer: Transport): Bridge['exchange'] {
  const inTransit = new Map<number, Uint8Array[]>()
  return async ({ call, bytes, more }) => {
    let parts = inTransit.get(call) ?? []
    inTransit.set(call, parts)
    if (bytes) {
      parts.push(bytes)
      if (more) return { call, bytes: new Uint8Array(), more }
      parts = split(await answer(concatBytes(parts)))
      inTransit.set(call, parts)
    }
    const next = parts.shift() ?? new Uint8Array()
    if (parts.length === 0) inTransit.delete(call)
    return { call, bytes: next, more: parts.length > 0 }
  }
}
