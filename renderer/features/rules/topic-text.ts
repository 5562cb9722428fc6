import MarkdownIt, { type Token } from 'markdown-it'
import { h, type FunctionalComponent, type VNodeChild } from 'vue'
import { DiceText } from '@renderer/features/dice'

const markdown = new MarkdownIt({ typographer: true }).disable([
  'link',
  'image',
  'autolink',
  'reference',
  'replacements',
])

const HOUSE_LEAD = /^\*\*House\b/

/** Consumes tokens up to the one that closes the element they are in. */
function childrenOf(tokens: Token[]): VNodeChild[] {
  const nodes: VNodeChild[] = []
  for (let token = tokens.shift(); token && token.nesting >= 0; token = tokens.shift()) {
    if (token.nesting > 0) {
      const house = token.tag === 'p' && HOUSE_LEAD.test(tokens[0]?.content ?? '')
      const children = childrenOf(tokens)
      const attributes = { class: { notice: house, 'data-table': token.tag === 'table' } }
      nodes.push(token.hidden ? children : h(token.tag, attributes, children))
    } else if (token.children) nodes.push(childrenOf(token.children))
    else nodes.push(h(DiceText, { text: token.type.endsWith('break') ? ' ' : token.content }))
  }
  return nodes
}

/** A topic's Markdown as elements rather than HTML, so that its dice roll and house defaults stand out. */
export const TopicText: FunctionalComponent<{ text: string }> = ({ text }) =>
  h('div', childrenOf(markdown.parse(text, {})))
TopicText.props = ['text']
