import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const fixturePath = (format: number, name: string) =>
  fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url))

export const readFixture = (format: number, name: string) => readFileSync(fixturePath(format, name))

export const jsonFixture = (format: number, name: string) => JSON.parse(readFixture(format, name).toString())
