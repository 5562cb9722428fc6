import { initWasm, Resvg } from '@resvg/resvg-wasm'
import renderer from '@resvg/resvg-wasm/index_bg.wasm?url&inline'
import { bytesOfDataUrl } from '@shared/exchange/export'

let ready: Promise<void> | undefined

export async function svgToPng(svg: string): Promise<Uint8Array> {
  await (ready ??= initWasm(bytesOfDataUrl(renderer).slice().buffer))
  const drawing = new Resvg(svg)
  const picture = drawing.render()
  const png = picture.asPng()
  // WebAssembly's memory is not collected.
  picture.free()
  drawing.free()
  return png
}
