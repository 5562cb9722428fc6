import { fileURLToPath } from 'node:url'

const folder = (name: string): string => fileURLToPath(new URL(name, import.meta.url))

/** The same import prefixes as `paths` in tsconfig.json, for Vite and Vitest. */
export const alias = {
  '@shared': folder('shared'),
  '@renderer': folder('renderer'),
  '@resources': folder('resources'),
}
