import { clamp } from 'es-toolkit'
import { ref, shallowRef, type Ref } from 'vue'
import { boundsOfPoints } from '@shared/base/geometry'
import type { Point } from '@shared/campaign'
import { NODE_RADIUS } from './curves'

const SCALES = { least: 0.05, fitted: 1.15, most: 2.5 }
/** Room for a node's portrait and name, across and down. */
const MARGIN: Point = [76, 56]

export interface Camera {
  /** Pixels from the middle of the frame to the web's origin. */
  shift: Ref<Point>
  scale: Ref<number>
  /** Pixels from the middle of the frame. */
  pixelOf(event: MouseEvent): Point
  pointOf(event: MouseEvent): Point
  pan(by: Point): void
  zoom(factor: number, about?: Point): void
  fit(points: Iterable<Point>): void
  /** Pans no further than brings a node into sight. */
  reveal(at: Point): void
}

export function useCamera(frame: Readonly<Ref<HTMLElement | null>>): Camera {
  const shift = shallowRef<Point>([0, 0])
  const scale = ref(1)
  const box = (): DOMRect => frame.value?.getBoundingClientRect() ?? new DOMRect()

  function pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { x, y, width, height } = box()
    return [clientX - x - width / 2, clientY - y - height / 2]
  }

  function pointOf(event: MouseEvent): Point {
    const [x, y] = pixelOf(event)
    return [(x - shift.value[0]) / scale.value, (y - shift.value[1]) / scale.value]
  }

  function pan([dx, dy]: Point): void {
    shift.value = [shift.value[0] + dx, shift.value[1] + dy]
  }

  function zoom(factor: number, [x, y]: Point = [0, 0]): void {
    const change = clamp(scale.value * factor, SCALES.least, SCALES.most) / scale.value
    shift.value = [x + (shift.value[0] - x) * change, y + (shift.value[1] - y) * change]
    scale.value *= change
  }

  function fit(points: Iterable<Point>): void {
    const [left, top, right, bottom] = boundsOfPoints(points)
    const { width, height } = box()
    const fitting = Math.min(width / (right - left + 2 * MARGIN[0]), height / (bottom - top + 2 * MARGIN[1]))
    scale.value = clamp(fitting, SCALES.least, SCALES.fitted)
    // Names hang below their portraits.
    shift.value = [(-(left + right) / 2) * scale.value, (-(top + bottom) / 2 - 16) * scale.value]
  }

  function reveal(at: Point): void {
    const { width, height } = box()
    const lacking = (axis: 0 | 1, side: number): number => {
      const pixel = at[axis] * scale.value + shift.value[axis]
      const reach = Math.max(side / 2 - NODE_RADIUS * scale.value - 8, 0)
      return clamp(pixel, -reach, reach) - pixel
    }
    pan([lacking(0, width), lacking(1, height)])
  }

  return { shift, scale, pixelOf, pointOf, pan, zoom, fit, reveal }
}
