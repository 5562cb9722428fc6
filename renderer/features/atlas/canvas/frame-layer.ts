import { delay } from 'es-toolkit'
import { containsExtent, getIntersection, isEmpty } from 'ol/extent'
import Layer from 'ol/layer/Layer'
import type { FrameState } from 'ol/Map'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { widen, type Frame } from '@shared/world/maps'
import type { Bounds } from '@shared/base/geometry'

export type Drawing = (canvas: HTMLCanvasElement) => void

/** The part of a map that is in view. */
export interface Viewed {
  extent: Bounds
  resolution: number
}

interface Options {
  className: string
  /** Nothing is painted outside it. */
  within?: Bounds
  /** Flat colours need no smoothing while they are stretched, which is slow without a graphics card. */
  flat?: boolean
  paint(frame: Frame, density: number): Drawing | Promise<Drawing>
  /** A slow painter keeps out of the way of a moving view: its last picture is stretched until a zoom has ended. */
  isSlow(): boolean
  onBusy?(busy: boolean): void
}

/** Painted beyond each side of the view, in pixels. */
const MARGIN = 192
const MOST_DENSITY = 2

/**
 * A picture of a little more than the view. Panning only slides it, which costs the main thread
 * nothing, and a painter in a worker is never asked again until it has answered.
 */
export class FrameLayer extends Layer {
  readonly #options: Options
  readonly #element = document.createElement('div')
  readonly #canvas = this.#element.appendChild(document.createElement('canvas'))
  #shown?: Viewed & { density: number }
  #lastState?: FrameState
  #outdated = true
  #busy = false

  constructor(options: Options) {
    super({ render: (state) => this.#render(state) })
    this.#options = options
    this.#element.className = options.className
    this.#element.style.cssText = 'position: absolute; inset: 0; pointer-events: none'
    this.#canvas.style.cssText = 'position: absolute; transform-origin: 0 0; will-change: transform'
    if (options.flat) this.#canvas.style.imageRendering = 'pixelated'
  }

  repaint(): void {
    this.#outdated = true
    this.changed()
  }

  /** Without waiting for the next frame, which gives a worker a head start. */
  repaintAtOnce(): void {
    this.repaint()
    if (this.#lastState) this.#paintIfNeeded(this.#lastState)
  }

  /** Before the map is on the page, for the view that it is expected to have. A wrong guess is painted over. */
  paintAhead(expected: Viewed): void {
    if (!isEmpty(this.#clip(expected.extent))) this.#paint(expected, devicePixelRatio)
  }

  #render(state: FrameState): HTMLElement {
    this.#lastState = state
    this.#paintIfNeeded(state)
    if (this.#shown) {
      const [left = 0, , , top = 0] = state.extent ?? []
      const { extent, resolution, density } = this.#shown
      const now = state.viewState.resolution
      const [x, y] = [(extent[0] - left) / now, (top - extent[3]) / now].map(
        (length) => Math.round(length * density) / density,
      )
      this.#canvas.style.transform = `translate(${x}px, ${y}px) scale(${resolution / now / density})`
    }
    return this.#element
  }

  #clip(extent: Bounds): Bounds {
    return this.#options.within ? (getIntersection(extent, this.#options.within) as Bounds) : extent
  }

  #needsPaint({ extent, viewState, viewHints, pixelRatio }: FrameState): boolean {
    const wanted = this.#clip(extent as Bounds)
    if (isEmpty(wanted)) return false
    if (this.#outdated || this.#shown?.density !== Math.min(pixelRatio, MOST_DENSITY)) return true
    if (this.#shown.resolution === viewState.resolution) return !containsExtent(this.#shown.extent, wanted)
    return !(viewHints.some(Boolean) && this.#options.isSlow())
  }

  #paintIfNeeded(state: FrameState): void {
    if (this.#busy || !this.#needsPaint(state)) return
    this.#paint({ extent: state.extent as Bounds, resolution: state.viewState.resolution }, state.pixelRatio)
  }

  #paint({ extent: view, resolution }: Viewed, pixelRatio: number): void {
    const density = Math.min(pixelRatio, MOST_DENSITY)
    const extent = this.#clip(widen(view, MARGIN * resolution))
    const pixels = (length: number): number => Math.max(1, Math.round((length / resolution) * density))
    const frame = { extent, width: pixels(extent[2] - extent[0]), height: pixels(extent[3] - extent[1]) }
    const show = (draw: Drawing): void => {
      if (this.#canvas.width !== frame.width) this.#canvas.width = frame.width
      if (this.#canvas.height !== frame.height) this.#canvas.height = frame.height
      draw(this.#canvas)
      this.#shown = { extent, resolution, density }
    }

    const paint = (): Drawing | Promise<Drawing> => this.#options.paint(frame, density)
    // The frame that moved the view is the dearest, so a slow painter starts after it.
    const drawing = !this.#outdated && this.#options.isSlow() ? delay(0).then(paint) : paint()
    this.#outdated = false
    if (!(drawing instanceof Promise)) return show(drawing)
    this.#setBusy(true)
    drawing
      .then(show, (error) => {
        // Counted as shown, or it would be tried again without end.
        show(() => showError(error))
      })
      .finally(() => {
        this.#setBusy(false)
        // Asking the map to render would draw its whole picture again.
        if (this.#lastState && this.getVisible()) this.#render(this.#lastState)
        else this.changed()
      })
      .catch(showError)
  }

  #setBusy(busy: boolean): void {
    this.#busy = busy
    this.#options.onBusy?.(busy)
  }
}
