let current: object | null = null

/** Edits made with the same token, one after another, undo as one step: typing a name, dragging a slider. */
export function asGesture(token: object, act: () => void): void {
  current = token
  try {
    act()
  } finally {
    current = null
  }
}

export const currentGesture = (): object | null => current
