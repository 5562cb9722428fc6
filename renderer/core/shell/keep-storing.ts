/**
 * After each write, VueUse's `useLocalStorage` sends its own window a storage event, and on hearing it stores
 * nothing more until the next tick. Of several quick changes only the first would outlast a restart.
 * Real events, from other windows, still get through.
 */
export function keepStoring(): void {
  window.addEventListener('storage', (event) => event.isTrusted || event.stopImmediatePropagation(), true)
}
