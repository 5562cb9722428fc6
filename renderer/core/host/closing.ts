const tasks = new Set<() => Promise<unknown>>()

/**
 * Registers work to finish before the window closes, and returns the function that withdraws it.
 * Electron waits for it. A browser does not wait, so there it runs whenever the tab is hidden.
 */
export function beforeClosing(task: () => Promise<unknown>): () => void {
  tasks.add(task)
  return () => void tasks.delete(task)
}

export async function finishWork(): Promise<void> {
  await Promise.allSettled(Array.from(tasks, async (task) => task()))
}
