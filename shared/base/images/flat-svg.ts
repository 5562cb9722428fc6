import { base64 } from '@scure/base'

/**
 * An SVG that holds nothing but a PNG. Players get one in place of a drawing, which can keep words off its page,
 * in a hidden layer or under another shape. Its type and size stay, so whatever refers to it is still right.
 */
export const flatSvg = (png: Uint8Array, { width, height }: { width: number; height: number }): Uint8Array =>
  new TextEncoder().encode(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">` +
      `<image width="${width}" height="${height}" preserveAspectRatio="none" href="data:image/png;base64,${base64.encode(png)}"/></svg>`,
  )
