import { drawSigil } from '@shared/base/sigil'
import { shortened } from '@shared/base/text'
import { sigilOf } from '@shared/players/edition'
import { editionName, INK } from '../../format'
import type { Book } from '../book'
import type { Drawing, Section, Size } from '../layout/content'
import { ornament, sigilDrawing } from '../ornaments'

const [FRAME, MARGIN] = [30, 80]
const [EMBLEM_SIDE, FACE_SIDE, FACE_GAP] = [230, 58, 16]
const MOST_FACES = 5
/** Three lines of the smaller title, which is all that the page has room for. */
const LONGEST_TITLE = 70

function frameOf({ width, height }: Size): Drawing {
  const box = (inset: number): string => `M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z`
  return {
    size: { width, height },
    shapes: [
      { path: box(FRAME), fill: INK.tint },
      { path: box(FRAME), stroke: INK.rubric, lineWidth: 2 },
      { path: box(FRAME + 6), stroke: INK.rubric, lineWidth: 0.5 },
    ],
  }
}

/** The campaign's name, over an emblem drawn from that and the faces of a few of its spirits. */
export function coverOf({ request, paper }: Book, subtitle: string): Section {
  const { campaign, spirits } = request
  const { name } = campaign.settings
  const width = paper.width - 2 * MARGIN
  const step = Math.max(1, Math.floor(spirits.length / MOST_FACES))
  const faces = spirits.filter((_, index) => index % step === 0).slice(0, MOST_FACES)
  const emblem = drawSigil({ seed: name, family: 'elder', element: 'green' })
  return {
    size: paper,
    margin: [MARGIN, paper.height * 0.16, MARGIN, FRAME],
    background: frameOf(paper),
    style: { alignment: 'center', color: INK.rubric },
    content: [
      {
        text: shortened(name, LONGEST_TITLE),
        fontSize: name.length > 30 ? 28 : 46,
        lineHeight: 1.05,
        bold: true,
      },
      { ...ornament(width), margin: [0, 12, 0, 10] },
      { text: subtitle, fontSize: 16, italics: true, color: INK.muted },
      { ...sigilDrawing(emblem, EMBLEM_SIDE, INK.rubric), margin: [0, 50, 0, 40] },
      {
        columns: faces.map((spirit) => ({
          ...sigilDrawing(sigilOf(spirit, campaign), FACE_SIDE),
          width: FACE_SIDE + FACE_GAP,
        })),
        marginLeft: (width - faces.length * (FACE_SIDE + FACE_GAP)) / 2,
      },
      { text: editionName(request), fontSize: 13, smallCapitals: true, marginTop: 44 },
    ],
  }
}
