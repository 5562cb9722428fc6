import { HostError, type Transport } from './messages'

export const CALL_PATH = '/host'
export const SECRET_HEADER = 'X-Veilkeeper-Secret'
/** A fragment is never sent to a server, nor kept in its logs. */
export const SECRET_FRAGMENT = '#secret='

/** Reaches the browser host at `origin`. */
export function httpTransport(origin: string, secret: string, send: typeof globalThis.fetch): Transport {
  return async (request) => {
    const response = await send(origin + CALL_PATH, {
      method: 'POST',
      headers: { [SECRET_HEADER]: secret },
      // Chromium sends a Blob faster than bare bytes, and a large image as bytes can crash an inspected tab.
      body: new Blob([request]),
    }).catch(() => {
      throw new HostError('Veilkeeper is not running. Start it again to carry on.', 'unreachable')
    })
    if (!response.ok) throw new HostError(await response.text(), 'refused')
    return new Uint8Array(await response.arrayBuffer())
  }
}
