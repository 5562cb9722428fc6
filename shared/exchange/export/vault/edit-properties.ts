import { Document, isMap, isNode, isScalar, isSeq, parseDocument, Scalar, YAMLSeq, type Node } from 'yaml'
import { YAML_OPTIONS } from '../../import/vault/page'

/** A property's new value. Null takes it out. */
export type PropertyValue = string | string[] | null

function scalarLike(old: unknown, value: string): Scalar {
  return Object.assign(new Scalar(value), { type: isScalar(old) ? old.type : undefined })
}

/** The value in the old one's style. The items that stay in a list keep their quotes and comments. */
function nodeLike(old: unknown, value: string | string[]): Node {
  if (typeof value === 'string') return scalarLike(old, value)
  const wasLine = isScalar(old) && Boolean(old.value) && !value.some((item) => /,|\[\[/.test(item))
  if (wasLine) return scalarLike(old, value.join(', '))
  const { items = [], flow = false } = isSeq(old) ? old : {}
  const list = Object.assign(new YAMLSeq(), { flow })
  for (const item of value)
    list.add(items.find((each) => isScalar(each) && each.value === item) ?? scalarLike(items[0], item))
  return list
}

function pairText(key: string, value: Node, old = ''): string {
  const indent = /\n( *)-/.exec(old)?.[1]?.length
  return new Document(new Map([[key, value]]), YAML_OPTIONS).toString({
    lineWidth: 0,
    indent: indent || 2,
    indentSeq: indent !== 0,
    flowCollectionPadding: /\[ /.test(old),
    // A block would swallow a comment that followed the old value.
    blockQuote: /: *[|>]/.test(old),
    doubleQuotedAsJSON: true,
  })
}

function withProperty(yaml: string, key: string, value: PropertyValue): string {
  const document = parseDocument(yaml, YAML_OPTIONS)
  const map = isMap(document.contents) ? document.contents : undefined
  // Properties in braces, or indented, have no lines of their own to replace.
  if (map && (map.flow || /[ \t]/.test(yaml.charAt(map.range[0] - 1)))) {
    if (value === null) document.delete(key)
    else document.set(key, nodeLike(document.get(key, true), value))
    return document.toString({ lineWidth: 0 })
  }
  const pair = map?.items.find((each) => isScalar(each.key) && each.key.value === key)
  if (!pair) return value === null ? yaml : yaml + pairText(key, nodeLike(null, value))
  const [from, afterKey] = pair.key.range
  const old = yaml.slice(from, isNode(pair.value) ? pair.value.range[1] : afterKey).trimEnd()
  const rest = yaml.slice(from + old.length)
  if (value === null) return yaml.slice(0, from) + rest.replace(/.*\n/, '')
  const text = pairText('key', nodeLike(pair.value, value), old).trimEnd()
  return yaml.slice(0, afterKey) + text.slice('key'.length) + rest
}

/** Front matter with these properties changed. Every other character of it stays as it was. */
export const withProperties = (yaml: string, edits: ReadonlyMap<string, PropertyValue>): string =>
  [...edits].reduce((text, [key, value]) => withProperty(text, key, value), yaml)
