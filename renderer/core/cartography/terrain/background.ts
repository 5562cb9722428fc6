import type { CampaignMap, MapBackground } from '@shared/campaign'
import { polygonsPath } from '../canvas'
import { PAINTERS } from './painters'
import { agePaper, paintCoast } from './parchment'
import { createPen, PARCHMENT, type Pen } from './pen'
import { paintReliefMap } from './relief-map'

export type DrawnMap = Pick<CampaignMap, 'width' | 'height' | 'background'>
type Regions = Extract<MapBackground, { kind: 'regions' }>['regions']

function paintRegions(pen: Pen, regions: Regions): void {
  const { context } = pen
  const allPolygons = regions.flatMap(({ polygons }) => polygons)
  const land = polygonsPath(allPolygons, pen.place)
  paintCoast(pen, land)
  // Half of this line is then covered, which leaves the coast and hides the borders between regions.
  context.strokeStyle = PARCHMENT.line
  context.lineWidth = 2
  context.stroke(land)
  context.lineWidth = 0.6
  for (const { colour, polygons } of regions) {
    const region = polygonsPath(polygons, pen.place)
    context.fillStyle = context.strokeStyle = `color-mix(in srgb, ${colour} 42%, ${PARCHMENT.paper})`
    context.fill(region, 'evenodd')
    context.stroke(region)
  }
}

function paintOn(pen: Pen, map: DrawnMap, image?: ImageBitmap): void {
  const { width, height, background } = map
  const { context } = pen
  if (background?.kind === 'terrain') {
    if (background.original) {
      context.save()
      context.transform(-1, 0, 0, 1, pen.width, 0)
      paintOn(pen, { width, height, background: background.original.background }, image)
      context.restore()
    }
    PAINTERS[background.style](pen, { ...background, width, height })
  } else if (image) context.drawImage(image, 0, 0, pen.width, pen.height)
  else if (background?.kind === 'regions' && background.relief)
    paintReliefMap(pen, background.regions, background.relief)
  else {
    if (background?.kind === 'regions') paintRegions(pen, background.regions)
    agePaper(pen, '')
  }
}

/** A map that has no image of its own. `reflected` is the image that a mirror shows. Works in a worker. */
export function paintBackground(map: DrawnMap, pixelWidth: number, reflected?: ImageBitmap): ImageBitmap {
  const pen = createPen(map, pixelWidth)
  pen.context.fillStyle = PARCHMENT.paper
  pen.context.fillRect(0, 0, pen.width, pen.height)
  paintOn(pen, map, reflected)
  return pen.context.canvas.transferToImageBitmap()
}
