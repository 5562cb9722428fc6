const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP']

/**
 * Calls `quit` at the first request to stop, and returns the function that stops listening. Repeats are
 * ignored: under npm, one Ctrl+C arrives twice, and the second must not cut the last backup short.
 */
export function onQuitSignal(quit: () => void): () => void {
  let asked = false
  const listener = (): void => {
    if (!asked) quit()
    asked = true
  }
  for (const signal of SIGNALS) process.on(signal, listener)
  return () => SIGNALS.forEach((signal) => process.off(signal, listener))
}
