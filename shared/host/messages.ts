import { decode, encode } from '@msgpack/msgpack'
import { z } from 'zod'
import { InputError, messageOf } from '@shared/base/errors'
import { LIMITS } from '@shared/base/limits'
import { type Host, SERVICE_METHODS, WINDOW_METHODS } from '.'

/** A failure on the host's side. `code` is the system's (such as `ENOSPC`) where it gave one. */
export class HostError extends Error {
  override name = 'HostError'

  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message)
  }
}

/** Carries one encoded call to the host and brings back its encoded answer. */
export type Transport = (request: Uint8Array<ArrayBuffer>) => Promise<Uint8Array>

/** Errors lose their class and code on the way, so a failure travels as a value. */
type Answer = { ok: true; value?: unknown } | { ok: false; code: string; message: string }

const METHODS = { ...SERVICE_METHODS, ...WINDOW_METHODS }
const NAMES = Object.keys(METHODS) as (keyof Host)[]
const callSchema = z.object({ method: z.enum(NAMES), args: z.array(z.unknown()) })

/** A patch takes three levels for each of its record's, and a call and the trash add some. */
const MOST_LEVELS = 4 * LIMITS.jsonDepth

/** MessagePack carries bytes as bytes, and reads through the Vue proxies that Electron cannot clone. */
const pack = (value: unknown): Uint8Array<ArrayBuffer> =>
  encode(value, { ignoreUndefined: true, maxDepth: MOST_LEVELS }) as Uint8Array<ArrayBuffer>

/** The calling side: a Host whose methods all go through `transport`. */
export function hostOver(transport: Transport): Host {
  async function call(method: keyof Host, args: unknown[]): Promise<unknown> {
    const answer = decode(await transport(pack({ method, args }))) as Answer
    if (answer.ok) return answer.value
    throw answer.code === 'input'
      ? new InputError(answer.message)
      : new HostError(answer.message, answer.code)
  }
  return Object.fromEntries(NAMES.map((name) => [name, (...args: unknown[]) => call(name, args)])) as Host
}

/** The answering side: checks a call against the table of methods, and runs it. Never rejects. */
export async function answerCall(
  services: Partial<Host>,
  request: Uint8Array,
): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const { method, args } = parseCall(request)
    const service = services[method] as ((...args: unknown[]) => Promise<unknown>) | undefined
    if (!service) throw new HostError(`This host does not offer ${method}.`, 'bad-call')
    return pack({ ok: true, value: await service(...args) } satisfies Answer)
  } catch (error) {
    return pack({ ok: false, code: codeOf(error), message: messageOf(error) } satisfies Answer)
  }
}

function parseCall(request: Uint8Array): { method: keyof Host; args: unknown[] } {
  try {
    const { method, args } = callSchema.parse(decode(request))
    return { method, args: METHODS[method].args.parse(args) }
  } catch (error) {
    const problem = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error)
    throw new HostError(`The host could not read the request: ${problem}`, 'bad-call')
  }
}

function codeOf(error: unknown): string {
  if (error instanceof InputError) return 'input'
  return error instanceof Error && 'code' in error ? String(error.code) : 'failed'
}
