import { expect, it, vi } from 'vitest'

vi.stubGlobal('navigator', { platform: 'MacIntel' })
const { shortcutOf } = await import('./shortcuts')

it.each([
  ['Option+B on a Mac', { altKey: true, key: '∫', code: 'KeyB' }, 'alt+b'],
  ['Option+N on a Mac, an accent', { altKey: true, key: 'Dead', code: 'KeyN' }, 'alt+n'],
  ['Option+1 on a Mac', { altKey: true, key: '¡', code: 'Digit1' }, 'alt+1'],
  ['Alt+P on Dvorak', { altKey: true, key: 'p', code: 'KeyR' }, 'alt+p'],
  ['Ctrl+Z on a German keyboard', { ctrlKey: true, key: 'z', code: 'KeyY' }, 'mod+z'],
  ['Ctrl+Z on a Russian keyboard', { ctrlKey: true, key: 'я', code: 'KeyZ' }, 'mod+z'],
  ['P on a Russian keyboard', { key: 'з', code: 'KeyP' }, 'p'],
  ['Shift+P on a Greek keyboard', { shiftKey: true, key: 'Π', code: 'KeyP' }, 'shift+p'],
  ['à on a French keyboard', { key: 'à', code: 'Digit0' }, 'à'],
  ['Alt+Left', { altKey: true, key: 'ArrowLeft', code: 'ArrowLeft' }, 'alt+arrowleft'],
  ['a question mark', { shiftKey: true, key: '?', code: 'Slash' }, '?'],
])('reads %s', (_name, event, shortcut) => {
  expect(shortcutOf(event)).toBe(shortcut)
})
