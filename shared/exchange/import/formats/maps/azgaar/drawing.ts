import { Parser } from 'htmlparser2'
import type { Point } from '@shared/campaign'

/** Where each step of a path ends. The generator writes only absolute steps, and its curves pass through these. */
const stopsOf = (path = ''): Point[] =>
  path.split(/[MLCQ]/).flatMap((step): Point[] => {
    const [x, y] = step.match(/-?[\d.]+(?:e-?\d+)?/g)?.slice(-2) ?? []
    return y ? [[Number(x), Number(y)]] : []
  })

/** Older saves keep their routes and their own labels only in their SVG. These are given as newer ones list them. */
export function readDrawing(svg: string): { routes: object[]; addedLabels: object[] } {
  const routes: object[] = []
  const labels: { i: number; label: { text: string; pathPoints: Point[] } }[] = []
  const textPaths = new Map<string, Point[]>()
  const open: string[] = []
  const parser = new Parser(
    {
      onopentag(tag, { id = '', d }) {
        if (tag === 'path' && open.at(-2) === 'routes')
          routes.push({ i: id || routes.length, group: open.at(-1), points: stopsOf(d) })
        if (id.startsWith('textPath_label')) textPaths.set(id, stopsOf(d))
        if (tag === 'text' && /^label\d+$/.test(id))
          labels.push({
            i: Number(id.slice('label'.length)),
            label: { text: '', pathPoints: textPaths.get(`textPath_${id}`) ?? [] },
          })
        const last = labels.at(-1)
        if (tag === 'tspan' && last && open.at(-2) === `label${last.i}`) last.label.text += ' '
        open.push(id)
      },
      ontext(text) {
        const last = labels.at(-1)
        if (last && open.slice(-3).includes(`label${last.i}`)) last.label.text += text
      },
      onclosetag: () => void open.pop(),
    },
    { xmlMode: true },
  )
  parser.end(svg)
  return { routes, addedLabels: labels }
}
