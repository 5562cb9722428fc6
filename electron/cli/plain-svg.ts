import { uniq } from 'es-toolkit'
import type { ImageRef } from '@shared/campaign'
import { dataUrlOf } from '@shared/exchange/export'

// The GM saw what a browser draws. resvg knows less, and says nothing of what it passes over.

const ROOT = /<!--[^]*?-->|<svg\s(?:[^>"']|"[^"]*"|'[^']*')*>/g
const BACKGROUND = /[;"'\s]background(?:-color)?:\s*(?!none)(#\w+|rgba?\([^)]*\)|[a-z]+(?=\s*[;"']))/
const WEBP = /data:image\/webp;base64,[^"']*/g
const LINES_ON_PATH =
  /(<text\b[^>]*>\s*<textPath\b[^>]*>)((?:<tspan x="[^"]*" dy="[^"]*em">[^<]*<\/tspan>){2,})<\/textPath>\s*<\/text>/g

const UNDRAWN = [
  /<foreignObject\b[^>]*>\s*<(?:\w+:)?(?:body|div|p|span)\b/,
  /["']data:image\/(?:avif|bmp)/,
  /(?:fill|stroke|color|display|visibility|opacity)\s*[:=][\s"']*var\(/,
  /(?:fill|stroke)\s*[:=][\s"']*(?:rgb|hsl)a?\([^)/]*\//,
  /[;{"'\s]transform\s*:\s*\w+\([^)]*\d(?:px|deg|%)/,
  /clip-path\s*[:=][\s"']*(?:inset|circle|ellipse|polygon|path)\(/,
  /<tspan\b[^>]*[;"'\s]opacity\s*[:=][\s"']*0(?![.\d])/,
]
const HIDING = /(?:display|visibility|opacity)\s*:/i
const UNREAD_RULE = /@(?:media|supports|layer)|:(?:not|is|where|has|nth|last|only|root)|~|[$*^]=/i

/** Whether resvg would drop a part of the drawing, or show one that a style sheet hides. */
export const needsBrowser = (svg: string): boolean =>
  UNDRAWN.some((feature) => feature.test(svg)) ||
  (svg.match(/<style\b[^]*?<\/style>/g) ?? []).some((sheet) => HIDING.test(sheet) && UNREAD_RULE.test(sheet))

const rootOf = (svg: string): RegExpExecArray | undefined =>
  [...svg.matchAll(ROOT)].find(([tag]) => tag.startsWith('<svg'))

export const backgroundOf = (svg: string): string | undefined => BACKGROUND.exec(rootOf(svg)?.[0] ?? '')?.[1]

/** Where a width or height is not stated, resvg gives the page another shape. */
function atSize(svg: string, { width, height }: ImageRef): string {
  const root = rootOf(svg)
  if (!root) return svg
  const rest = root[0].slice('<svg'.length).replace(/\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')/g, '')
  const after = svg.slice(root.index + root[0].length)
  return `${svg.slice(0, root.index)}<svg width="${width}" height="${height}"${rest}${after}`
}

/** Azgaar's generator sets a state's name as several lines along one path. resvg follows it for the first alone. */
const withLinesApart = (svg: string): string =>
  svg.replace(LINES_ON_PATH, (_, opening: string, lines: string) => {
    let drop = 0
    return lines
      .replace(/dy="([^"]*)em"/g, (_, step: string) => `dy="${(drop += Number(step))}em"`)
      .replace(/<tspan[^]*?<\/tspan>/g, (line) => `${opening}${line}</textPath></text>`)
  })

async function withoutWebp(svg: string): Promise<string> {
  const pngs = new Map<string, string>()
  for (const url of uniq(svg.match(WEBP) ?? [])) {
    const { webpToPng } = await import('./webp')
    // Inkscape breaks the lines of its data with entities.
    const webp = Buffer.from(url.replace(/^[^,]*,|&#\w+;/g, ''), 'base64')
    pngs.set(url, dataUrlOf({ type: 'image/png', bytes: await webpToPng(webp) }))
  }
  return svg.replace(WEBP, (url) => pngs.get(url) ?? url)
}

/** resvg passes over a rule in capitals, and a clip or mask whose address is in quotes. */
const withPlainStyles = (svg: string): string =>
  svg
    .replace(/(?:display|visibility)\s*:\s*(?:none|hidden)/gi, (rule) => rule.toLowerCase())
    .replace(/url\(\s*(&quot;|["'])(#[^)]*?)\1\s*\)/g, 'url($2)')

/** The same drawing, in terms that resvg reads as a browser does. */
export const plainSvg = (svg: string, image: ImageRef): Promise<string> =>
  withoutWebp(withLinesApart(withPlainStyles(atSize(svg, image))))
