import { sumBy } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'
import { teller } from '@shared/edition'
import { plainProseOf } from '@shared/exchange/export/prose'
import { namesOf, plainText } from '@shared/notes'
import type { Steering } from './steering'

/** What the display can hold in type large enough to be read across a room. */
const [LINES, LETTERS] = [12, 62]

/** A sentence or a line, with the space after it. One that is too long is cut, if it can be at a space. */
const PIECE = /.{0,300}?(?:[.!?]\s+|\n+|$)|.{1,300}\s|.{1,300}/gsu

const linesIn = (text: string): number =>
  sumBy(text.trim().split('\n'), ({ length }) => Math.max(1, Math.ceil(length / LETTERS)))

function pagesOf(text: string): string[] {
  const pages = ['']
  for (const [piece] of text.matchAll(PIECE)) {
    const page = pages.pop() ?? ''
    pages.push(...(linesIn(page + piece) > LINES ? [page, piece] : [page + piece]))
  }
  return pages.map((page) => page.trim())
}

/** The page of the chosen note that players are to read; null unless that note is revealed. */
export function handoutOf(
  campaign: Campaign,
  steering: Steering,
): { name: string; text: string; page: number; pages: number } | null {
  const note = campaign.notes.get(steering.noteId ?? '')
  if (!note?.revealed) return null
  const markdown = plainText(teller(campaign)(note.notes), namesOf(campaign))
  const pages = pagesOf(plainProseOf({ name: note.name, text: markdown, markdown }))
  const page = Math.min(steering.page, pages.length - 1)
  return { name: note.name, text: pages[page] ?? '', page, pages: pages.length }
}
