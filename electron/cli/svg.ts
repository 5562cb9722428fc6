import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm'
import renderer from '@resvg/resvg-wasm/index_bg.wasm?url&inline'
import { svgText } from '@shared/base/images'
import type { ImageRef } from '@shared/campaign'
import { bytesOfDataUrl } from '@shared/exchange/export'
import { backgroundOf, needsBrowser, plainSvg } from './plain-svg'

/** In pixels, on a drawing's longer side. */
const DRAWING_SIDE = 2400

let ready: Promise<void> | undefined

async function render(svg: string, options?: ResvgRenderOptions): Promise<Uint8Array> {
  await (ready ??= initWasm(bytesOfDataUrl(renderer).slice().buffer))
  const drawing = new Resvg(svg, options)
  const picture = drawing.render()
  const png = picture.asPng()
  // WebAssembly's memory is not collected.
  picture.free()
  drawing.free()
  return png
}

/** One of ours, which has no words, at its own size. */
export const svgToPng = (svg: string): Promise<Uint8Array> => render(svg)

/** A GM's own drawing. The computer's fonts are out of reach, so its words are set in ours. */
export async function drawingToPng(bytes: Uint8Array, image: ImageRef): Promise<Uint8Array> {
  const svg = svgText(bytes)
  if (needsBrowser(svg)) throw new Error('Only a browser draws this SVG as the GM saw it.')
  const fonts = await Promise.all([
    import('dejavu-fonts-ttf/ttf/DejaVuSerifCondensed.ttf?bytes'),
    import('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf?bytes'),
    import('@expo-google-fonts/noto-serif-sc/400Regular/NotoSerifSC_400Regular.ttf?bytes'),
  ])
  return render(await plainSvg(svg, image), {
    background: backgroundOf(svg),
    fitTo: { mode: image.width > image.height ? 'width' : 'height', value: DRAWING_SIDE },
    font: { fontBuffers: fonts.map((font) => font.default) },
  })
}
