import { createHash } from 'node:crypto'
import { vi } from 'vitest'

/** Numbers are rounded far below a pixel, since the last digit of a sine may differ between machines. */
function written(value: unknown): string {
  if (typeof value === 'number') return String(Math.round(value * 1e4))
  if (value instanceof RecordedPath) return value.digest()
  if (value instanceof RecordedCanvas) return `${value.width}×${value.height} ${value.record.digest()}`
  if (isImageData(value)) return createHash('sha256').update(value.data).digest('hex')
  return String(value)
}

const isImageData = (value: unknown): value is ImageData => value instanceof Object && 'data' in value

/** Everything that was asked of a path or a context, in order. */
class RecordedPath {
  readonly #hash = createHash('sha256')

  constructor(svg?: string) {
    this.note('new', [svg])
  }

  note(call: string, values: unknown[]): void {
    this.#hash.update(`${call}(${values.map(written).join()})`)
  }

  digest = (): string => this.#hash.copy().digest('hex').slice(0, 16)
}

const PATH_CALLS = ['moveTo', 'lineTo', 'quadraticCurveTo', 'arc']

/** A context's own path is noted as a Path2D would be, since the two draw alike. */
function recording(record: RecordedPath, own: object): object {
  let path = record
  const call = (key: string, values: unknown[]): void => {
    if (key === 'beginPath') path = new RecordedPath()
    else if (PATH_CALLS.includes(key)) path.note(key, values)
    else record.note(key, key === 'stroke' && values.length === 0 ? [path] : values)
  }
  return new Proxy(record, {
    get: (_, key: string) => Reflect.get(own, key) ?? ((...values: unknown[]) => call(key, values)),
    set(_, key: string, value) {
      record.note(key, [value])
      return true
    },
  })
}

const imageData = (width: number, height: number) => ({ data: new Uint8ClampedArray(width * height * 4) })

class RecordedCanvas {
  readonly record = new RecordedPath()

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  getContext = (): object =>
    recording(this.record, {
      canvas: this,
      createImageData: imageData,
      // Nothing is really drawn, so whatever reads pixels gets a spread of every kind of colour.
      getImageData: (_x: number, _y: number, width: number, height: number) => ({
        data: imageData(width, height).data.map((_, at) => Math.imul(at, 0x9e3779b1) >>> 24),
      }),
    })

  transferToImageBitmap = (): this => this
}

/** Stands in for canvases. Gives a function that sums up all that was drawn to make a bitmap. */
export function recordDrawing(): (bitmap: ImageBitmap) => string {
  vi.stubGlobal('OffscreenCanvas', RecordedCanvas)
  vi.stubGlobal('Path2D', function (svg?: string) {
    const path = new RecordedPath(svg)
    return recording(path, { digest: path.digest })
  })
  return written
}
