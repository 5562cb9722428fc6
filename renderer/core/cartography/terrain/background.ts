import type { CampaignMap, MapBackground } from '@shared/campaign'
import { polygonsPath } from '../canvas'
import { PAINTERS } from './painters'
import { agePaper, paintCoast } from './parchment'
import { createPen, PARCHMENT, type Pen } from './pen'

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

/** A map that has no image. Works in a worker. */
export function paintBackground({ width, height, background }: DrawnMap, pixelWidth: number): ImageBitmap {
  const pen = createPen({ width, height }, pixelWidth)
  pen.context.fillStyle = PARCHMENT.paper
  pen.context.fillRect(0, 0, pen.width, pen.height)
  if (background?.kind === 'terrain') PAINTERS[background.style](pen, { ...background, width, height })
  else {
    if (background?.kind === 'regions') paintRegions(pen, background.regions)
    agePaper(pen, '')
  }
  return pen.context.canvas.transferToImageBitmap()
}
