import { compact, upperFirst } from 'es-toolkit'

const MARK = /@(\w{1,20})\[((?:[^\][]|\[[^\][]{0,100}\]){0,500})\](?:\{([^{}]{0,300})\})?/g
const ACTION = /\[\[\/act ([\w-]{1,60})( [^\][]{0,300})?\]\](?:\{([^{}]{0,300})\})?/g
const GLYPH = /<span class=["'](?:action-glyph|pf2-icon)["']>([^<]{1,12})<\/span>/g
/** An id has sixteen characters, but so has “Prestidigitation”. */
const ID = /^(?![A-Z][a-z]+$)[A-Za-z\d]{16}$/
const SMALL_WORD = /^(?:an?|the|of|to|in|for)$/

/** What the action font draws for each character. */
const COSTS: [RegExp, string][] = [
  [/^[1a]$/i, '1 action'],
  [/^[2d]$/i, '2 actions'],
  [/^[3t]$/i, '3 actions'],
  [/^[4f]$/i, 'free action'],
  [/^[5r]$/i, 'reaction'],
]

const costOf = (glyph: string): string =>
  COSTS.find(([drawnBy]) => drawnBy.test(glyph))?.[1] ?? `${glyph} actions`

const titleOf = (slug: string): string =>
  slug
    .split('-')
    .map((word) => (SMALL_WORD.test(word) ? word : upperFirst(word)))
    .join(' ')

/** Foundry shows a DC beside any label. `dc` may also be a formula or a defence, which the file does not work out. */
function withDc(label: string, dc: string, step: number, form: (dc: string) => string): string {
  if (!/^\d+$/.test(dc)) return label
  const [stated, adjusted] = [new RegExp(`\\b${dc}\\b`), String(Number(dc) + step)]
  return stated.test(label) ? label.replace(stated, adjusted) : form(`DC ${adjusted}`)
}

const damageOf = (formula: string): string =>
  formula
    .replace(/\(([^()]*)\)(?=\[)/g, '$1')
    .replaceAll('],', ' plus ')
    .replace(/[[,]/g, ' ')
    .replaceAll(']', '')

/** The words that Foundry draws for a mark such as `@Check[will|dc:21|basic]`. */
function wordingOf(kind: string, body: string, label: string | undefined, step: number): string {
  const parts = body.split('|')
  const setting = (name: string): string =>
    parts.find((each) => each.startsWith(`${name}:`))?.split(':')[1] ?? ''
  const [first = ''] = parts
  const subject = setting('type') || first
  if (kind === 'Check') {
    const isFlat = subject === 'flat'
    const isBasic = parts.includes('basic') || setting('basic') === 'true'
    const check = label ?? compact([isBasic && 'basic', isFlat ? subject : titleOf(subject)]).join(' ')
    return withDc(check, setting('dc'), isFlat ? 0 : step, (dc) => `${dc} ${check}`)
  }
  if (label !== undefined) return label
  if (kind === 'Damage') return damageOf(first)
  if (kind === 'Template') {
    const width = setting('width')
    return `${setting('distance')}-foot ${subject}${width && ` (${width} feet wide)`}`
  }
  // These two stand for text that the file lacks.
  if (kind === 'Localize' || kind === 'Embed') return ''
  // A link ends in its target's name, or in an id that would mean nothing.
  const name = body.replace(/#.*/, '').split('.').at(-1) ?? ''
  return ID.test(name) ? '' : name
}

/** HTML with its checks, damage, areas, links, actions and action glyphs in words. `step` is added to its DCs. */
export const spellOutMarks = (html: string, step = 0): string =>
  html
    .replace(MARK, (_mark, kind: string, body: string, label?: string) => wordingOf(kind, body, label, step))
    .replace(ACTION, (_mark, slug: string, settings?: string, label?: string) => {
      const [action, given = ''] = [label ?? titleOf(slug), settings?.match(/(?<=\bdc=)\d+/)?.[0]]
      return withDc(action, given, step, (dc) => (label ? `${action} (${dc})` : `${action} ${dc}`))
    })
    .replace(GLYPH, (_span, glyph: string) => `(${costOf(glyph.trim())})`)
