import { isEqual, omitBy } from 'es-toolkit'

/** Opens the Obsidian callout that ends a vault's page. Importing reads it back as the note's secrets. */
export const SECRETS_CALLOUT = '> [!secret] Secrets'

export const secretsCallout = (secrets: string, title = SECRETS_CALLOUT): string =>
  secrets && `${title}\n${secrets.replace(/^/gm, '> ')}`

/** A tag as Obsidian allows it: letters, digits, `_`, `-` and `/`, and not digits alone. */
export function vaultTag(tag: string): string {
  const plain = (tag.match(/[\p{L}\p{M}\p{N}_/-]+/gu) ?? []).join('-')
  return /^\p{N}*$/u.test(plain) ? `_${plain}` : plain
}

/** A page's tags. Those that Obsidian would refuse are given as written too, for an import to read. */
export function tagProperties(written: string[] = []): object {
  const tags = written.map(vaultTag)
  return { ...(tags.length > 0 && { tags }), ...(!isEqual(tags, written) && { written_tags: written }) }
}

const DISPLAY_PROPERTY =
  /^(obsidian(UI|Editing)Mode|cssclass(es)?|permalink|banner[_-](x|y|icon|lock)|(dg|excalidraw|kanban)-.+)$/i
const SWITCH_PROPERTY = /^(statblock|publish(ed)?|revealed|public|share|visible|known|discovered)$/i

/** Whether a page's property only says how to show the page in Obsidian, or whether to show it to players. */
const isObsidianProperty = (name: string, value: string): boolean =>
  DISPLAY_PROPERTY.test(name) ||
  (name === 'banner' && /\.(png|jpe?g|webp|gif|avif|svg)\b/i.test(value)) ||
  (SWITCH_PROPERTY.test(name) && /^(inline|true|false|yes|no)$/i.test(value))

export const withoutObsidianProperties = (custom: Record<string, string>): Record<string, string> =>
  omitBy(custom, (value, name) => isObsidianProperty(name, value)) as Record<string, string>
