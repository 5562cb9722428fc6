import { protocol, type Session, shell, type WebContents } from 'electron'
import { isOwnUrl, SCHEME } from './desktop/origin'
import type { Pages } from './host/pages'

/** Electron grants every permission unless told otherwise. This one writes only during a click or key press. */
const PERMISSIONS = ['clipboard-sanitized-write', 'fullscreen']

/** The scheme can be registered only before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ])
}

/** Serves the app's pages, and cuts the session off from the network apart from a development server. */
export function confineSession(session: Session, pages: Pages, devServer?: string): void {
  // Windows and Linux download dictionaries even with the spellchecker off.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerDictionaryDownloadURL('http://127.0.0.1:0/')
  session.setSpellCheckerEnabled(false)

  session.protocol.handle(SCHEME, (request) =>
    isOwnUrl(request.url) ? pages(request) : new Response('Not found', { status: 404 }),
  )
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    ({ url }, answer) => answer({ cancel: !devServer || new URL(url).host !== new URL(devServer).host }),
  )

  const permits = (permission: string, url: string): boolean =>
    PERMISSIONS.includes(permission) && isOwnUrl(url)
  session.setPermissionCheckHandler((_contents, permission, origin) => permits(permission, origin))
  session.setPermissionRequestHandler((_contents, permission, answer, { requestingUrl }) =>
    answer(permits(permission, requestingUrl)),
  )
}

/** Keeps a window on its page. A web or mail link in the GM's notes goes to their own browser. */
export function confineContents(contents: WebContents): void {
  const openOutside = (url: string): void => {
    if (/^(https?|mailto):/.test(url)) shell.openExternal(url).catch(console.error)
  }
  contents.setWindowOpenHandler(({ url }) => {
    openOutside(url)
    return { action: 'deny' }
  })
  contents.on('will-navigate', (event) => {
    const isReload = event.url === contents.getURL()
    if (isReload) return
    event.preventDefault()
    openOutside(event.url)
  })
}
