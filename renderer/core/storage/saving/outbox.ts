import { ref } from 'vue'
import type { Revision } from '@shared/archive'
import { messageOf } from '@shared/base/errors'

/** Stores edits somewhere, all or only the first few, and returns the revision number which that place has then reached. */
type Deliver<Edit> = (edits: readonly Edit[]) => Promise<number>

/** Edits on their way to one place. They go in order, and none is dropped until it has arrived. */
export class Outbox<Edit extends { to: Revision }> {
  readonly waiting = ref(false)
  /** Why the last attempt failed. */
  readonly problem = ref<string | null>(null)
  #edits: Edit[] = []
  #sending: Promise<void> | null = null

  constructor(private readonly deliver: Deliver<Edit>) {}

  get underWay(): boolean {
    return this.waiting.value && !this.problem.value
  }

  /** With no edit, the next delivery only checks that the place is up to date. */
  add(...edits: Edit[]): void {
    this.#edits.push(...edits)
    this.waiting.value = true
  }

  /** Resolves when everything has arrived, or an attempt has failed. */
  send(): Promise<void> {
    if (this.waiting.value) this.#sending ??= this.#drain()
    return this.#sending ?? Promise.resolve()
  }

  async #drain(): Promise<void> {
    try {
      do {
        const reached = await this.deliver([...this.#edits])
        this.#edits = this.#edits.filter(({ to }) => to.number > reached)
        this.problem.value = null
      } while (this.#edits.length > 0)
      this.waiting.value = false
    } catch (error) {
      this.problem.value = messageOf(error)
    } finally {
      this.#sending = null
    }
  }
}
