import { getDocumentProxy } from 'unpdf'

/** A PDF as pdf.js reads it: each page's size, every piece of text with its place, the bookmarks and the metadata. */
export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 })
  const pages = []
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number)
    const { items } = await page.getTextContent({ disableNormalization: true })
    const pieces = items
      .filter(({ str }) => str.trim())
      .map(({ str, width, height, transform }) => ({
        str,
        height,
        left: transform[4],
        right: transform[4] + width,
        y: transform[5],
      }))
    pages.push({ size: page.view.slice(2).map(Math.round), pieces })
  }
  const text = pages
    .flatMap(({ pieces }) => pieces.map(({ str }) => str))
    .join(' ')
    .replace(/\s+/g, ' ')
  const titlesOf = (items) => items.flatMap(({ title, items }) => [title, ...titlesOf(items)])
  const outline = titlesOf((await pdf.getOutline()) ?? [])
  const { info } = await pdf.getMetadata()
  return { pages, text, letters: text.replaceAll(' ', ''), outline, info }
}
