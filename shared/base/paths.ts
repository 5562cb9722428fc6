/** Of a path with forward slashes, such as a vault's file or a note's folder. */
export const lastPart = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

/** Blank at the top. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')))

/** `a/b/c`, `a/b` and `a`: a folder and those around it, or a nested tag and those above it. */
export const outwards = (path: string): string[] =>
  path ? path.split('/').map((_, at, steps) => steps.slice(0, steps.length - at).join('/')) : []
