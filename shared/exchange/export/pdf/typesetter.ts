import { findPicture, type ImageRef } from '@shared/campaign'
import { extensionOf } from '@shared/base/images/types'
import { counted } from '@shared/base/text'
import type { PicturePiece } from '@shared/world/prose/markdown'
import type { Paper, EncodedPicture, ExportRequest } from '../format'
import { loadIllustration } from '../illustrations'
import type { Content, Section, Size } from './layout/content'
import { Fonts } from './layout/fonts'
import { pagesOf, type Page } from './layout/pages'
import { writePdf } from './layout/writer'

/** In points. */
export const PAPER_SIZES: Record<Paper, Size> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
}

const LETTERS_NAMED = 12
const POINTS_TO_A_PIXEL = 0.75

export const isPrintable = ({ type }: EncodedPicture): boolean => ['image/png', 'image/jpeg'].includes(type)

/**
 * Sets the text and pictures of one document, and prints it. The layout is our own, over PDFKit: pdfmake cannot
 * balance columns or read from right to left, and both it and Typst take several times the time and memory.
 */
export class Typesetter {
  private readonly fonts = new Fonts()
  /** Each fills the place that was left for a picture. */
  private readonly waiting: (() => Promise<void>)[] = []

  constructor(private readonly request: ExportRequest) {}

  /** The window turns every picture into a JPEG, but the command cannot decode them all. */
  canPrint(picture: EncodedPicture): boolean {
    if (isPrintable(picture)) return true
    this.request.onWarning?.(
      `The command cannot print ${extensionOf(picture).toUpperCase()} pictures, so they are left out. Export from the window to have them.`,
    )
    return false
  }

  /** A picture that a text embeds, at the width that it asks for if there is room. */
  embedded({ name, width }: PicturePiece, room: Size): Content {
    const pixels = width ?? findPicture(this.request.campaign, name)?.image.width ?? 0
    const fit = { ...room, width: Math.min(room.width, pixels * POINTS_TO_A_PIXEL) }
    return this.placeFor(() => loadIllustration(this.request, name), fit)
  }

  leadPicture({ name, portrait }: { name: string; portrait: ImageRef }, room: Size): Content {
    return this.placeFor(async () => {
      const picture = await this.request.loadPicture?.(portrait)
      if (!picture) this.request.onWarning?.(`The picture of “${name}” could not be found.`)
      return picture
    }, room)
  }

  /** Pictures are loaded only once the layout has said which it needs. */
  private placeFor(load: () => Promise<EncodedPicture | undefined>, fit: Size): Content {
    const stack: Content[] = []
    this.waiting.push(async () => {
      const picture = await load()
      if (picture && this.canPrint(picture)) stack.push({ picture, fit, margin: [0, 4, 0, 2] })
    })
    return { stack }
  }

  async layOut(sections: Section[]): Promise<Page[]> {
    for (const fill of this.waiting.splice(0)) await fill()
    const pages: Page[] = []
    for (const section of sections) pages.push(...(await pagesOf(section, this.fonts, pages.length + 1)))
    return pages
  }

  write(title: string, pages: Page[]): Promise<Uint8Array> {
    this.warnOfMissingLetters()
    return writePdf(title, pages, (done) => this.request.onProgress?.('Writing pages', done))
  }

  /** It does not await, which would keep the sections in memory while the pages are written. */
  print(title: string, sections: Section[]): Promise<Uint8Array> {
    this.request.onProgress?.('Laying out pages')
    return this.layOut(sections).then((pages) => this.write(title, pages))
  }

  private warnOfMissingLetters(): void {
    const [first] = this.fonts.missing.values()
    if (!first) return
    const named = [...this.fonts.missing].map(([letter, { codes }]) => `${letter} (${codes})`)
    const others = named.splice(LETTERS_NAMED).length
    const list = named.join(', ') + (others ? ` and ${counted(others, 'other')}` : '')
    this.request.onWarning?.(
      `The PDF’s fonts lack ${list}, first met in “${first.where.replace(/\s+/g, ' ')}”. Each is printed as its code. A web page can show any script.`,
    )
  }
}
