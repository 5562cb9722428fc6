import pdfmake from 'pdfmake'
import type { Content, ContentText, Style, TDocumentDefinitions } from 'pdfmake/interfaces'
import { findPicture, type ImageRef } from '@shared/campaign'
import { extensionOf } from '@shared/base/images/types'
import { counted } from '@shared/base/text'
import type { PicturePiece } from '@shared/world/prose/markdown'
import { cleanParagraph } from '../../clean-text'
import { dataUrlOf } from '../data-url'
import { INK, type Paper, type EncodedPicture, type ExportRequest } from '../format'
import { loadIllustration } from '../illustrations'
import { FAMILIES, familyFor, FONT_FILES, type Family, type FontFile } from './fonts'

pdfmake.setFonts(FAMILIES)
pdfmake.registerUrlProtocol('font', async (url) => ({ buffer: FONT_FILES[url as FontFile], url }))
pdfmake.setUrlAccessPolicy((url) => url in FONT_FILES)
// A browser's pdfmake has no files to guard, and so no such method.
pdfmake.setLocalAccessPolicy?.(() => false)

export interface PageSize {
  width: number
  height: number
}

/** In points. */
export const PAPER_SIZES: Record<Paper, PageSize> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
}

/** Runs of plain ASCII, or else one letter with its accents. */
const LETTERS = /(?<plain>[ -~\n]+)(?!\p{M})|\P{M}\p{M}*|\p{M}+/gu
/** The fonts have no tick boxes, but one has squares that read as them. */
const BOXES: Record<string, string> = { '☐': '◻', '☑': '⊠', '☒': '⊠' }
const LETTERS_NAMED = 12
const POINTS_TO_A_PIXEL = 0.75

const codesOf = (letter: string): string =>
  [...letter]
    .map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`)
    .join(' ')

/** Sets the text and pictures of one document, and prints it. */
export class Typesetter {
  private readonly missingLetters = new Map<string, string>()
  private readonly pictures = new Map<EncodedPicture, string>()
  /** Each fills the place that was left for a picture. */
  private readonly waiting: (() => Promise<void>)[] = []

  constructor(private readonly request: ExportRequest) {}

  /** Text in whichever fonts have its letters. One that none has is printed as its code, and reported. */
  text(text: string, style: Style = {}): ContentText[] {
    const clean = cleanParagraph(text)
      .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
      .replace(/[☐☑☒]/g, (box) => BOXES[box] as string)
      .replace(/[^\S\n\u00a0]/g, ' ')
    const runs: { text: string; font: Family }[] = []
    for (const { 0: letter, index, groups } of clean.matchAll(LETTERS)) {
      const family = groups?.plain ? 'book' : familyFor(letter)
      if (!family && !this.missingLetters.has(letter))
        this.missingLetters.set(
          letter,
          clean.slice(Math.max(0, index - 20), index + 20).replace(/\p{Cs}/gu, ''),
        )
      const run = { text: family ? letter : `[${codesOf(letter)}]`, font: family ?? 'book' }
      const last = runs.at(-1)
      if (last?.font === run.font) last.text += run.text
      else runs.push(run)
    }
    return runs.map((run) => ({ ...style, ...run }))
  }

  /** The name by which the document knows a PNG or JPEG. */
  picture(picture: EncodedPicture): string {
    const name = this.pictures.get(picture) ?? `picture-${this.pictures.size}`
    this.pictures.set(picture, name)
    return name
  }

  /** The window turns every picture into a JPEG, but the command cannot decode them all. */
  canPrint(picture: EncodedPicture): boolean {
    if (['image/png', 'image/jpeg'].includes(picture.type)) return true
    this.request.onWarning?.(
      `The command cannot print ${extensionOf(picture).toUpperCase()} pictures, so they are left out. Export from the window to have them.`,
    )
    return false
  }

  /** A picture that a text embeds, at the width that it asks for if there is room. */
  embedded({ name, width }: PicturePiece, room: PageSize): Content {
    const pixels = width ?? findPicture(this.request.campaign, name)?.image.width ?? 0
    const fit = { ...room, width: Math.min(room.width, pixels * POINTS_TO_A_PIXEL) }
    return this.placeFor(() => loadIllustration(this.request, name), fit)
  }

  leadPicture({ name, portrait }: { name: string; portrait: ImageRef }, room: PageSize): Content {
    return this.placeFor(async () => {
      const picture = await this.request.loadPicture?.(portrait)
      if (!picture) this.request.onWarning?.(`The picture of “${name}” could not be found.`)
      return picture
    }, room)
  }

  /** Pictures are loaded only once the layout has said which it needs. */
  private placeFor(load: () => Promise<EncodedPicture | undefined>, { width, height }: PageSize): Content {
    const stack: Content[] = []
    this.waiting.push(async () => {
      const picture = await load()
      if (picture && this.canPrint(picture))
        stack.push({ image: this.picture(picture), fit: [width, height], margin: [0, 4, 0, 2] })
    })
    return { stack }
  }

  async print(title: string, definition: TDocumentDefinitions): Promise<Uint8Array> {
    const { onProgress } = this.request
    for (const fill of this.waiting.splice(0)) await fill()
    onProgress?.('Laying out pages')
    pdfmake.setProgressCallback((done) => onProgress?.('Writing pages', done))
    const printed = pdfmake.createPdf({
      ...definition,
      info: { title, creator: 'Veilkeeper' },
      language: 'en',
      images: Object.fromEntries([...this.pictures].map(([picture, name]) => [name, dataUrlOf(picture)])),
      defaultStyle: {
        font: 'book',
        color: INK.text,
        lineHeight: 1.22,
        lineHeightMode: 'css',
        fontFeatures: ['lnum'],
        ...definition.defaultStyle,
      },
    })
    return new Uint8Array(await printed.getBuffer())
  }

  /** Warns of the letters that were printed as codes. */
  warnOfMissingLetters(): void {
    const [where] = this.missingLetters.values()
    if (where === undefined) return
    const named = [...this.missingLetters.keys()].map((letter) => `${letter} (${codesOf(letter)})`)
    const others = named.splice(LETTERS_NAMED).length
    const list = named.join(', ') + (others ? ` and ${counted(others, 'other')}` : '')
    this.request.onWarning?.(
      `The PDF’s fonts lack ${list}, first met in “${where.replace(/\s+/g, ' ')}”. Each is printed as its code. A web page can show any script.`,
    )
  }
}
