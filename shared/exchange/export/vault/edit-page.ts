import { diffIndices } from 'node-diff3'
import { cleanParagraph } from '../../clean-text'
import { parsePage, type Page } from '../../import/vault/page'
import { withProperties, type PropertyValue } from './edit-properties'
import type { LinkWriter } from './vault-links'

export interface PageEdit {
  properties: Map<string, PropertyValue>
  /** With the campaign's links, if it changed. */
  body?: string
}

const LINE_END = /\r\n?|\n/

/** Each with its own line end. */
const linesOf = (text: string): string[] => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? []

/** The lines with only those that differ replaced. `was` and `now` are what each line is compared by. */
function spliced(lines: string[], was: string[], now: string[], write: (at: number) => string): string[] {
  const hunks = diffIndices(was, now)
  let done = 0
  const changed = hunks.flatMap(({ buffer1: [from, removed], buffer2: [at, added] }) => {
    const kept = lines.slice(done, from)
    done = from + removed
    return [...kept, ...Array.from({ length: added }, (_, index) => write(at + index))]
  })
  return [...changed, ...lines.slice(done)]
}

function editedHead(lines: string[], edits: PageEdit['properties']): string[] {
  const old = lines.length > 0 ? lines : ['---', '---']
  const bare = old.map((line) => line.replace(LINE_END, ''))
  const end = bare.findLastIndex((line) => line.startsWith('---'))
  const yaml = withProperties(
    bare
      .slice(1, end)
      .map((line) => `${line}\n`)
      .join(''),
    edits,
  )
  const now = [...bare.slice(0, 1), ...yaml.split('\n').slice(0, -1), ...bare.slice(end)]
  return spliced(old, bare, now, (at) => now[at] ?? '')
}

function editedBody(lines: string[], body: string, links: LinkWriter): string[] {
  const bare = lines.map((line) => cleanParagraph(line).trimEnd())
  const was = bare.slice(0, bare.findLastIndex(Boolean) + 1).map(links.pageMeaning)
  const meanings = new Set(was)
  const verbatim = new Map(was.map((meaning, at) => [bare[at], meaning]))
  const written = body ? body.split('\n') : []
  const now = written.map((line) => {
    const meaning = links.recordMeaning(line.trimEnd())
    return meanings.has(meaning) ? meaning : (verbatim.get(line.trimEnd()) ?? meaning)
  })
  return spliced(lines, was, now, (at) => links.write(written[at] ?? ''))
}

/** A page's text with only the edit applied. New lines end as its first line does. */
export function editedPage(text: string, page: Page, edit: PageEdit, links: LinkWriter): string {
  const lines = linesOf(text)
  const headLength = lines.length - linesOf(page.body).length
  const [head, body] = [lines.slice(0, headLength), lines.slice(headLength)]
  const lineEnd = LINE_END.exec(text)?.[0] ?? '\n'
  const joined = (all: string[]): string => {
    const whole = all.map((line) => (LINE_END.test(line) ? line : line + lineEnd)).join('')
    return /[^\r\n]$/.test(text) ? whole.replace(/(?:\r\n?|\n)$/, '') : whole
  }
  const newBody = edit.body === undefined ? body : editedBody(body, edit.body, links)
  const whole =
    edit.properties.size > 0 && !page.fault && joined([...editedHead(head, edit.properties), ...newBody])
  // Properties that cannot be read, or that an edit would break, are left as their author wrote them.
  return whole && !parsePage(page.path, whole).fault ? whole : joined([...head, ...newBody])
}
