import { shallowReactive } from 'vue'
import { InputError, messageOf } from '@shared/base/errors'
import { withoutMarks } from '@shared/base/secrets'
import type { Offer } from './offer'

export interface Toast {
  message: string
  tone?: 'info' | 'error'
  /** The toast goes for good once this is stale. */
  action?: Offer
}

const MOST_SHOWN = 3

export const toasts = shallowReactive<(Toast & { key: symbol })[]>([])

export function dismissToast(toast: Toast): void {
  const index = toasts.findIndex(({ message }) => message === toast.message)
  if (index >= 0) toasts.splice(index, 1)
}

export function showToast(toast: Toast): void {
  const shown = { ...toast, message: withoutMarks(toast.message), key: Symbol() }
  dismissToast(shown)
  toasts.push(shown)
  toasts.splice(0, toasts.length - MOST_SHOWN)
}

/** Tells the GM what went wrong. Anything but bad input is our fault, so it also goes to the console. */
export function showError(error: unknown): void {
  // By name, since an error loses its class on the way from a worker.
  if (!(error instanceof Error && error.name === new InputError().name)) console.error(error)
  showToast({ message: messageOf(error), tone: 'error' })
}
