import {
  Anchor,
  Beer,
  Bridge,
  Castle,
  ChessRook,
  Church,
  House,
  Houses,
  MapPin,
  Mountain,
  Orbit,
  Pickaxe,
  Swords,
  Tent,
  Tombstone,
  Trees,
  Waves,
  type IconNode,
} from 'lucide'
import type { Point, LocationIcon } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import type { Canvas } from '../canvas'

/** An icon of our own on Lucide's 24-unit grid. */
const drawn = (...paths: string[]): IconNode => paths.map((d) => ['path', { d }])

export const ICONS: Record<LocationIcon, IconNode> = {
  pin: MapPin,
  village: House,
  town: Houses,
  castle: Castle,
  tower: ChessRook,
  temple: Church,
  inn: Beer,
  mill: drawn('M5 2l14 14M19 2L5 16', 'M9.5 15L8 22h8l-1.5-7'),
  camp: Tent,
  ruin: drawn('M2 21h20', 'M5 21V4h5v4l3 2v4l3-1 3 3v5', 'M9 21v-5'),
  grave: Tombstone,
  stones: drawn('M3 4h18v5H3z', 'M5 9l-.5 12H10L9.5 9M14.5 9L14 21h5.5L19 9'),
  cave: drawn('M2 20L5 9l6-5 7 4 4 12z', 'M8.5 20v-3a3.5 4.5 0 0 1 7 0v3'),
  mine: Pickaxe,
  forest: Trees,
  mountain: Mountain,
  water: Waves,
  bridge: Bridge,
  harbour: Anchor,
  battle: Swords,
  portal: Orbit,
}

/** An icon as one SVG path. Every icon that the map uses is made of paths and circles alone. */
export const pathOf = byIdentity((icon: IconNode): string =>
  icon
    // Each starts from the origin, since its first move may be a relative one.
    .map(([tag, { d, cx, cy, r }]) =>
      tag === 'circle' ? `M${cx} ${cy}m-${r} 0a${r} ${r} 0 1 0 0-.001` : `M0 0${d}`,
    )
    .join(''),
)

export function drawIcon(context: Canvas, icon: IconNode, [x, y]: Point, size: number, colour: string): void {
  context.save()
  context.translate(x - size / 2, y - size / 2)
  context.scale(size / 24, size / 24)
  context.lineWidth = 2.1
  context.strokeStyle = colour
  context.stroke(new Path2D(pathOf(icon)))
  context.restore()
}
