/** Lets one window at a time edit a database. The browser frees the lock however a window ends. */
export class WindowLock {
  readonly #requests: BroadcastChannel
  #release: (() => void) | null = null

  /** `giveWay` is called when another window asks to edit, and says whether this one has let go. */
  constructor(
    private readonly name: string,
    giveWay: () => Promise<boolean>,
  ) {
    this.#requests = new BroadcastChannel(name)
    this.#requests.onmessage = async () => {
      if (!this.#release || !(await giveWay())) return
      this.#release?.()
      this.#release = null
    }
  }

  /** False if it is not free within `patience` milliseconds. A page that was reloaded holds it for a moment. */
  async take(patience: number): Promise<boolean> {
    if (this.#release) return true
    return new Promise((resolve) => {
      const hold = (): Promise<void> =>
        new Promise((release) => {
          this.#release = release
          resolve(true)
        })
      navigator.locks
        .request(this.name, { signal: AbortSignal.timeout(patience) }, hold)
        .catch(() => resolve(false))
    })
  }

  /** Asks the window that has it to finish saving and let go. */
  askFor(patience: number): Promise<boolean> {
    this.#requests.postMessage('give way')
    return this.take(patience)
  }
}
