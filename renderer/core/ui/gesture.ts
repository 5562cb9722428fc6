export interface Gesture {
  /** Undoes the gesture's edits, leaving nothing to redo. False if other edits have followed. The store sets it. */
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
