const IS_MAC = navigator.platform.startsWith('Mac')

const KEY_NAMES: Record<string, string> = {
  mod: IS_MAC ? '⌘' : 'Ctrl',
  alt: IS_MAC ? '⌥' : 'Alt',
  arrowleft: '←',
  arrowright: '→',
  escape: 'Esc',
}

/** `mod+shift+z` as the GM reads it: "Ctrl+Shift+Z". */
export const describeShortcut = (shortcut: string): string =>
  shortcut
    .split(/\+(?=.)/)
    .map((key) => KEY_NAMES[key] ?? key.charAt(0).toUpperCase() + key.slice(1))
    .join('+')

/** A key press spelled as commands spell their shortcuts. */
export function shortcutOf(event: KeyboardEvent): string {
  // Option turns digits into symbols on a Mac, and a symbol such as "?" already implies its Shift.
  const key = event.altKey && event.code.startsWith('Digit') ? event.code.slice(5) : event.key.toLowerCase()
  const shift = event.shiftKey && (key.length > 1 || /[a-z]/.test(key))
  return [(event.ctrlKey || event.metaKey) && 'mod', event.altKey && 'alt', shift && 'shift', key]
    .filter(Boolean)
    .join('+')
}

/** Whether keys pressed here are the GM typing, rather than giving commands. */
export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches('textarea, input:not([type=checkbox], [type=radio], [type=range])'))
