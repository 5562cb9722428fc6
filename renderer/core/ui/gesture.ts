export interface Gesture {
  /** Set by whoever stores its edits. Reverses them without trace, or returns false if others have followed. */
  takeBack?(): boolean
}

let current: Gesture | null = null

/** Edits made with the same token, one after another, undo as one step: typing a name, dragging a slider. */
export function asGesture(token: Gesture, act: () => void): void {
  current = token
  try {
    act()
  } finally {
    current = null
  }
}

export const currentGesture = (): Gesture | null => current
