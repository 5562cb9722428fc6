import { folderOf, lastPart } from '@shared/base/paths'
import { fold } from '@shared/base/text'

export const PAGE_ENDING = /\.(?:md|markdown)$/i

/** A page's name, as its file gives it. */
export const stemOf = (path: string): string => lastPart(path).replace(PAGE_ENDING, '')

export const isWebAddress = (target: string): boolean => /^(?:[a-z][a-z\d+.-]*:(?!\s)|\/\/)/i.test(target)

const keyOf = (path: string): string => fold(path.replace(PAGE_ENDING, ''))

function joined(folder: string, path: string): string {
  const steps: string[] = []
  for (const step of `${folder}/${path}`.split('/'))
    if (step === '..') steps.pop()
    else if (step && step !== '.') steps.push(step)
  return steps.join('/')
}

export interface Found<File> {
  file: File
  /** How many files the link could as well have meant, this one included. */
  among: number
}

/** Finds files as a vault's links name them: by a whole path, a relative one, or any tail of one. */
export class FileIndex<File extends { path: string }> {
  readonly #bySpelling = new Map<string, File>()
  readonly #byPath = new Map<string, File>()
  readonly #byTail = new Map<string, Found<File>>()

  constructor(files: readonly File[]) {
    const depthOf = ({ path }: File): number => path.split('/').length
    for (const file of files.toSorted((a, b) => depthOf(a) - depthOf(b))) {
      const steps = keyOf(file.path).split('/')
      this.#bySpelling.set(file.path.replace(PAGE_ENDING, ''), file)
      this.#byPath.set(steps.join('/'), file)
      for (const from of steps.keys()) {
        const tail = steps.slice(from).join('/')
        const first = this.#byTail.get(tail)
        this.#byTail.set(tail, { file: first?.file ?? file, among: (first?.among ?? 0) + 1 })
      }
    }
  }

  /** A path from the top wins, then one from the linking page, and then the file nearest the top. */
  find(target: string, from: string): Found<File> | undefined {
    const path = target.trim().replaceAll('\\', '/')
    const [whole, relative] = [joined('', path), joined(folderOf(from), path)]
    for (const each of path.startsWith('.') ? [relative, whole] : [whole, relative]) {
      const file = this.#bySpelling.get(each.replace(PAGE_ENDING, '')) ?? this.#byPath.get(keyOf(each))
      if (file) return { file, among: 1 }
    }
    return this.#byTail.get(keyOf(whole)) ?? this.#byTail.get(keyOf(lastPart(whole)))
  }
}
