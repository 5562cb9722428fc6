import { diffIndices } from 'node-diff3'

type Passage = Record<'before' | 'after', string>

/** Blank lines go with the next one, since matching many equal lines takes time by the square of their number. */
const linesOf = (text: string): string[] => text.split(/(?<!\n)\n/)

/** Each run of lines in which a text has changed. Two values may differ though they read the same. */
export function changedLines({ before, after }: Passage): Passage[] {
  if (before === after) return [{ before, after }]
  return diffIndices(linesOf(before), linesOf(after)).map(({ buffer1Content, buffer2Content }) => ({
    before: buffer1Content.join('\n').trim(),
    after: buffer2Content.join('\n').trim(),
  }))
}
