import { createHash, timingSafeEqual } from 'node:crypto'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import type { Services } from '@shared/host'
import { CALL_PATH, SECRET_HEADER } from '@shared/host/http'
import { answerCall } from '@shared/host/messages'
import { LIMITS } from '@shared/base/limits'
import { megabytes } from '@shared/base/text'
import type { Pages } from '../host/pages'

interface Site {
  origin: string
  secret: string
  services: Services
  pages: Pages
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest()

/** The browser host's answers. Its pages hold no data; everything else needs the secret. */
export function routes({ origin, secret, services, pages }: Site): Hono {
  const app = new Hono()

  app.use(async (c, next) => {
    // The Host header gives away a site that has pointed its own name at 127.0.0.1.
    const foreign =
      `http://${c.req.header('Host')}` !== origin || (c.req.header('Origin') ?? origin) !== origin
    return foreign ? c.text(`Veilkeeper answers only at ${origin}.`, 403) : next()
  })

  app.post(
    CALL_PATH,
    async (c, next) =>
      timingSafeEqual(digest(c.req.header(SECRET_HEADER) ?? ''), digest(secret))
        ? next()
        : c.text('Open Veilkeeper with the whole address that it printed when it started.', 401),
    bodyLimit({
      maxSize: LIMITS.fileBytes + 2 ** 20,
      onError: (c) => c.text(`That is larger than the limit of ${megabytes(LIMITS.fileBytes)}.`, 413),
    }),
    async (c) => {
      const answer = await answerCall(services, new Uint8Array(await c.req.arrayBuffer()))
      return c.body(answer, 200, { 'Content-Type': 'application/vnd.msgpack', 'Cache-Control': 'no-store' })
    },
  )

  app.get('*', (c) => pages(c.req.raw))
  return app
}
