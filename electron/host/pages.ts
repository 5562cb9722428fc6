import { readFile } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { getMimeType } from 'hono/utils/mime'

/** Answers a request for one of the renderer's files. */
export type Pages = (request: Request) => Promise<Response>

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  // The editor, charts and controls write their own style elements.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' blob: data:",
  "font-src 'self' data:",
  "connect-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ')

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'X-DNS-Prefetch-Control': 'off',
}

/** The renderer as both hosts serve it: built, or passed on from Vite during `npm run dev`. */
export const rendererPages = (packageFolder: string, devServer?: string): Pages =>
  devServer ? pagesFrom(devServer) : pagesIn(join(packageFolder, 'out', 'renderer'))

function pagesFrom(devServer: string): Pages {
  return (request) => {
    const { pathname, search } = new URL(request.url)
    // Vite sends a style sheet as a module unless it is asked for CSS.
    return fetch(devServer + pathname + search, {
      headers: { Accept: request.headers.get('Accept') ?? '*/*' },
    })
  }
}

/** Serves the files in `root`, and nothing outside it. */
function pagesIn(root: string): Pages {
  return async (request) => {
    const file = fileFor(root, new URL(request.url).pathname)
    const bytes = file && (await readFile(file).catch(() => undefined))
    if (!bytes) return new Response('Not found', { status: 404, headers: HEADERS })
    const headers = {
      ...HEADERS,
      'Content-Type': getMimeType(file) ?? 'application/octet-stream',
      // Everything but the pages has a hash of its contents in its name.
      'Cache-Control': file.startsWith(join(root, 'assets', sep))
        ? 'max-age=31536000, immutable'
        : 'no-cache',
    }
    return new Response(bytes, { headers })
  }
}

function fileFor(root: string, pathname: string): string | undefined {
  try {
    // `..%2f` survives URL parsing, so the check comes after decoding and joining.
    const file = join(root, pathname === '/' ? 'index.html' : decodeURIComponent(pathname))
    return file.startsWith(join(root, sep)) ? file : undefined
  } catch {
    return undefined
  }
}
