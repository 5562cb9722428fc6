import { htmlToText } from '../../html'

const OWN_FOOT = /^\{\{footnote .* · (?:GM|Player) edition\}\}\r?$/m
const FURNITURE =
  /^(?:\{\{(?:monster,frame|pageNumber,auto\}\}|footnote .*)|\}\}|\\page|\\column|:|___|## .* \(continued\))$/
const IDENTITY_ROW = /^\*\*(Found at|Haunt|Attitude|Tags)\*\* :: /
const LEAD_IN = /^\*\*\*([^*]{1,120})\.\*\*\* /

/** Homebrewery opens a statblock with `{{monster,frame`, which would pass for a table's header. */
export const isBrew = (text: string): boolean => /^\{\{monster\b/m.test(text)

/** A brew that our own export made, as the statblocks in it. Each line keeps its number; other text is unchanged. */
export function withoutBrewMarkup(text: string): string {
  if (!OWN_FOOT.test(text)) return text
  const lines: string[] = []
  // A long entry is written as several paragraphs, which may go on in the next frame.
  let [isStory, entry] = [false, -1]
  for (const line of text.split(/\r?\n/)) {
    const words = line.replace(isStory ? LEAD_IN : IDENTITY_ROW, '$1: ').replace(/&#\d+;/g, htmlToText)
    const isKept = line !== '' && !FURNITURE.test(line)
    const goesOn = isKept && entry >= 0 && !/^[#*]/.test(line)
    if (isKept && line.startsWith('#')) isStory = line === '### Notes' || line === '### Secrets'
    if (goesOn) lines[entry] += ` ${words}`
    else if (isKept) entry = !isStory && line.startsWith('***') ? lines.length : -1
    lines.push(isKept && !goesOn && line !== '### Notes' ? words : '')
  }
  return lines.join('\n')
}
