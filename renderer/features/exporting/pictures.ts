import { dataUrlOf, fileNamer, withDrawingsRasterised, type Folder } from '@shared/exchange/export'

const WIDTH = 480
const DENSITY = 2
/** Browsers draw nothing on a taller canvas. */
const TALLEST = 16_000
const ALONE =
  'body { padding: 0 } main { columns: auto } article { margin: 0 } article footer { display: block }'

/** Lays a page out unseen, for as long as `use` runs. */
async function withPage<T>(html: string, use: (page: Document) => Promise<T>): Promise<T> {
  const frame = document.createElement('iframe')
  frame.style.cssText = `position: fixed; visibility: hidden; border: 0; width: ${2 * WIDTH}px`
  frame.srcdoc = html
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve))
  document.body.append(frame)
  try {
    await loaded
    return await use(frame.contentDocument as Document)
  } finally {
    frame.remove()
  }
}

async function pngOf(svg: string, scale = 1): Promise<Uint8Array> {
  const image = new Image()
  image.src = dataUrlOf({ type: 'image/svg+xml', bytes: new TextEncoder().encode(svg) })
  await image.decode()
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale))
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height)
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())
}

/** The browser sets the text, so any script that it can show comes out. */
async function paint(article: Element, styles: Element[]): Promise<Uint8Array> {
  const height = Math.ceil(article.getBoundingClientRect().height)
  const [style, markup] = [styles, [article]].map((nodes) =>
    nodes.map((node) => new XMLSerializer().serializeToString(node)).join(''),
  )
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}"><foreignObject width="100%" height="100%"><body xmlns="http://www.w3.org/1999/xhtml">${style}${markup}</body></foreignObject></svg>`
  return pngOf(svg, Math.min(DENSITY, TALLEST / height))
}

const picturesOfArticles = (html: string, onProgress: (done: number) => void): Promise<Folder> =>
  withPage(html, async (page) => {
    page.head.appendChild(page.createElement('style')).textContent = `${ALONE} article { width: ${WIDTH}px }`
    await Promise.all([...page.fonts].map((font) => font.load()))
    const [styles, articles] = [[...page.querySelectorAll('style')], [...page.querySelectorAll('article')]]
    const pictures: Folder = new Map()
    const fileName = fileNamer()
    for (const [index, article] of articles.entries()) {
      onProgress(index / articles.length)
      const name = fileName(article.querySelector('h2')?.textContent ?? '')
      pictures.set(`${name}.png`, await paint(article, styles))
    }
    return pictures
  })

/** A PNG of each statblock on a web page, or of each drawing in a folder. `onProgress` may throw to stop the work. */
export const picturesOf = (source: string | Folder, onProgress: (done: number) => void): Promise<Folder> =>
  typeof source === 'string'
    ? picturesOfArticles(source, onProgress)
    : withDrawingsRasterised(source, (svg, done) => {
        onProgress(done)
        return pngOf(svg)
      })
