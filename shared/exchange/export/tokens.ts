import { imageSize } from 'image-size'
import type { Being } from '@shared/campaign'
import { SIGIL_SIDE, type Sigil } from '@shared/base/sigil'
import { counted } from '@shared/base/text'
import { sigilOf } from '@shared/players/edition'
import { isSpirit } from '@shared/rules'
import { dataUrlOf } from './data-url'
import type { Exporter } from './exporter'
import { fileNamer } from './folder'
import { beingsOf, type EncodedPicture, type ExportRequest, type Folder, type Output } from './format'

/** In pixels. It stays sharp on one square of a virtual tabletop at any usual zoom. */
const TOKEN_SIDE = 400
const NIGHT = '#17151f'
const MORTAL_RIM = '#cdbfa3'
/** Behind a transparent portrait, as in the window and on paper. Black line art would vanish on the night. */
const PORTRAIT_GROUND = 'white'
const JPEG_FRAMES = [0xffc0, 0xffc1, 0xffc2]

const MIDDLE = SIGIL_SIDE / 2
const circle = (share: number, paint = ''): string => `<circle r="${MIDDLE * share}" ${paint}/>`
const SQUARE = `x="${-MIDDLE}" y="${-MIDDLE}" width="${SIGIL_SIDE}" height="${SIGIL_SIDE}"`

/**
 * By a photograph's EXIF orientation from 1 to 8: the matrix that stands it upright,
 * and the edge that is then its top, where a tall portrait has its face.
 */
const UPRIGHT = [
  ['1 0 0 1', 'xMidYMin'],
  ['-1 0 0 1', 'xMidYMin'],
  ['-1 0 0 -1', 'xMidYMax'],
  ['1 0 0 -1', 'xMidYMax'],
  ['0 1 1 0', 'xMinYMid'],
  ['0 1 -1 0', 'xMinYMid'],
  ['0 -1 -1 0', 'xMaxYMid'],
  ['0 -1 1 0', 'xMaxYMid'],
] as const

/** A browser turns a photograph upright by itself. The command's renderer does not. */
function portraitArt(portrait: EncodedPicture, isForPng: boolean): string {
  const { orientation = 1 } = isForPng && portrait.type === 'image/jpeg' ? imageSize(portrait.bytes) : {}
  const [matrix, top] = UPRIGHT[orientation - 1] ?? UPRIGHT[0]
  return `${circle(0.95, `fill="${PORTRAIT_GROUND}"`)}<clipPath id="round">${circle(0.95)}</clipPath><g clip-path="url(#round)"><image ${SQUARE} preserveAspectRatio="${top} slice" transform="matrix(${matrix} 0 0)" href="${dataUrlOf(portrait)}"/></g>`
}

/** A JPEG made for a press has four colour components in its frame header. */
function isCmyk(jpeg: Uint8Array): boolean {
  const view = new DataView(jpeg.buffer, jpeg.byteOffset, jpeg.length)
  for (let at = 2; at + 9 < jpeg.length; at += 2 + view.getUint16(at + 2))
    if (JPEG_FRAMES.includes(view.getUint16(at))) return jpeg[at + 9] === 4
  return false
}

/** What the picture is called, if it is of a kind that the command's renderer leaves blank. */
function undrawableKind({ type, bytes }: EncodedPicture): string | undefined {
  if (type === 'image/avif') return 'an AVIF'
  return type === 'image/jpeg' && isCmyk(bytes) ? 'a CMYK' : undefined
}

const sigilArt = ({ mask, border, glow }: Sigil): string =>
  `<g fill="${glow}" transform="scale(.88) translate(${-MIDDLE} ${-MIDDLE})"><path opacity=".7" d="${border}"/><path d="${mask}"/></g>`

/** A token holds no words, so it gives nothing away wherever it is uploaded. A mortal has none without a portrait. */
function tokenOf(request: ExportRequest, being: Being, isForPng: boolean): string | undefined {
  const sigil = isSpirit(being) ? sigilOf(being, request.campaign) : undefined
  const found = being.portrait && request.portraits?.get(being.portrait.hash)
  // The window has redrawn every portrait by now, and the command cannot.
  const undrawable = isForPng && found && undrawableKind(found)
  if (undrawable) request.onWarning?.(`Only the window can put ${undrawable} portrait in a PNG token.`)
  const portrait = undrawable ? undefined : found
  const art = portrait ? portraitArt(portrait, isForPng) : sigil && sigilArt(sigil)
  const rim = circle(
    0.955,
    `fill="none" stroke="${sigil?.glow ?? MORTAL_RIM}" stroke-width="${MIDDLE * 0.045}"`,
  )
  return (
    art &&
    `<svg xmlns="http://www.w3.org/2000/svg" width="${TOKEN_SIDE}" height="${TOKEN_SIDE}" viewBox="${-MIDDLE} ${-MIDDLE} ${SIGIL_SIDE} ${SIGIL_SIDE}">${circle(0.995, `fill="${NIGHT}"`)}${art}${rim}</svg>\n`
  )
}

function writeTokens(request: ExportRequest, extension: string): Output {
  const [beings, fileName] = [beingsOf(request), fileNamer()]
  const files = beings.flatMap((being) => {
    const token = tokenOf(request, being, extension === 'png')
    return token ? [[`${fileName(being.name)}.${extension}`, token] as const] : []
  })
  const missing = beings.length - files.length
  if (missing > 0)
    request.onWarning?.(`${counted(missing, 'mortal has', 'mortals have')} no portrait, and so no token.`)
  // Drawings that are yet to become pictures keep their names.
  return extension === 'svg' && beings.length === 1 && files[0] ? files[0][1] : new Map(files)
}

const tokenExporter = (extension: string, label: string): Exporter => ({
  id: `token-${extension}`,
  label,
  extension,
  subject: {
    id: 'tokens',
    label: 'Tokens',
    hint: 'Round, for a virtual tabletop: the portrait, or else the sigil.',
  },
  options: ['spirits'],
  needs: ['portraits'],
  noun: (count) => (count > 0 ? counted(count, 'token') : 'tokens'),
  title: (request) => {
    const [first, second] = beingsOf(request)
    return first && !second ? `${first.name} token` : `${request.campaign.settings.name} tokens`
  },
  obstacle: (request) =>
    request.mortals?.length && beingsOf(request).every((being) => !isSpirit(being) && !being.portrait)
      ? 'A mortal’s token is made from a portrait. Choose one in the Roster first.'
      : undefined,
  write: (request) => writeTokens(request, extension),
})

export const TOKEN_EXPORTERS: Exporter[] = [
  { ...tokenExporter('png', 'Picture (PNG)'), rasterised: true },
  tokenExporter('svg', 'Drawing (SVG)'),
]

/** The same files, with each SVG drawing turned into a picture. `draw` may throw to stop the work. */
export async function withDrawingsRasterised(
  drawings: Folder,
  draw: (svg: string, done: number) => Promise<Uint8Array>,
): Promise<Folder> {
  const pictures = new Map<string, Uint8Array>()
  for (const [path, svg] of drawings)
    pictures.set(path, await draw(String(svg), pictures.size / drawings.size))
  return pictures
}
