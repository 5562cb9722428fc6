import filenamify from 'filenamify/browser'
import { InputError } from '@shared/base/errors'
import { checkFileSize } from '@shared/base/file-size'
import type { Host, WindowServices } from '@shared/host'
import { httpTransport, SECRET_FRAGMENT } from '@shared/host/http'
import { hostOver } from '@shared/host/messages'

const SECRET_KEY = 'veilkeeper.secret'

/** Moves the secret out of the address bar, into storage that only this tab can read. */
function takeSecret(): string {
  if (location.hash.startsWith(SECRET_FRAGMENT)) {
    sessionStorage.setItem(SECRET_KEY, location.hash.slice(SECRET_FRAGMENT.length))
    history.replaceState(null, '', location.pathname)
  }
  return sessionStorage.getItem(SECRET_KEY) ?? ''
}

const inThePage: WindowServices = {
  async openFiles({ filters, multiple = false }) {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple })
    input.accept = filters.flatMap(({ extensions }) => extensions.map((each) => `.${each}`)).join()
    await new Promise((resolve) => {
      input.onchange = input.oncancel = resolve
      input.click()
    })
    const files = Array.from(input.files ?? [])
    for (const file of files) checkFileSize(file.name, file.size)
    return Promise.all(
      files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
    )
  },

  /** A page is not told what becomes of a download. */
  async saveFile({ name, bytes }) {
    const href = URL.createObjectURL(
      new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }),
    )
    Object.assign(document.createElement('a'), {
      href,
      download: filenamify(name, { replacement: '-' }),
    }).click()
    setTimeout(() => URL.revokeObjectURL(href), 60_000)
    return true
  },

  async openPlayerWindow() {
    const display = window.open('', 'veilkeeper-players', 'popup,width=1280,height=720')
    if (!display) throw new InputError('The browser blocked the player display. Allow pop-ups for this page.')
    // Only a window opened by name can be found and focused again. It starts blank, with a link to this
    // tab and a copy of its storage, secret included; both go before the page is loaded into it.
    display.sessionStorage.clear()
    display.opener = null
    if (display.location.href === 'about:blank')
      display.location.replace(new URL('player.html', location.href))
    display.focus()
  },
}

export function browserHost(): Host {
  // Pasting the printed address into an open tab changes only the fragment, which loads nothing.
  addEventListener('popstate', (event) => {
    if (!location.hash.startsWith(SECRET_FRAGMENT)) return
    event.stopImmediatePropagation()
    location.reload()
  })
  return { ...hostOver(httpTransport(location.origin, takeSecret(), fetch)), ...inThePage }
}
