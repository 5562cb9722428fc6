import { readdirSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

/** Each released format, with its frozen campaigns and the SHA-256 of its schemas. A release adds one. */
export const RELEASED = [
  {
    format: 1,
    campaigns: ['earth', 'sample'],
    sha256: '19faafcf16953ae785db46590ebec8fb9902eb5466e93273bf43514e124b6942',
  },
  {
    format: 2,
    campaigns: ['earth', 'full', 'sample'],
    sha256: 'd149e81983f03571bfc6db9796fb0dc23e187f7c8faea456a91692acaea52ebb',
  },
]

export const fixturePath = (format: number, name: string) =>
  fileURLToPath(new URL(`../fixtures/format-${format}/${name}`, import.meta.url))

export const readFixture = (format: number, name: string) => readFileSync(fixturePath(format, name))

export const jsonFixture = (format: number, name: string) => JSON.parse(readFixture(format, name).toString())

export const releasedSchemas = (format: number): string =>
  readdirSync(fixturePath(format, 'schemas'))
    .sort()
    .map((file) => readFixture(format, `schemas/${file}`).toString())
    .join('')
