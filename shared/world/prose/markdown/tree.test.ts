import fc from 'fast-check'
import { expect, it } from 'vitest'
import { withoutSecrets } from '..'
import { parseNote, type Piece } from '.'

/** Elements as `tag(…)`, links in braces and secret words in guillemets. */
const outline = (pieces: Piece[]): string =>
  pieces
    .map((piece) => {
      if (piece.type === 'element')
        return `${piece.tag}${piece.attributes.href ? `@${piece.attributes.href}` : ''}(${outline(piece.children)})`
      const text = piece.type === 'link' ? `{${piece.text}}` : piece.text
      return piece.secret ? `«${text}»` : text
    })
    .join('')

const flat = (pieces: Piece[]): Piece[] =>
  pieces.flatMap((piece) => (piece.type === 'element' ? [piece, ...flat(piece.children)] : piece))

it.each([
  ['# Fen\n- **a** [[B|c]]\n- `[[d]]`', 'h1(Fen)ul(li(strong(a) {[[B|c]]})li(code([[d]])))'],
  ['[[a\\]\\]*b*]](c)', 'p({[[a\\]\\]*b*]]}(c))'],
  ['| a |\n|-|\n| [[B\\|c]] |', 'table(thead(tr(th(a)))tbody(tr(td({[[B|c]]}))))'],
  ['<script>alert(1)</script> <img src=x>', 'p(<script>alert(1)</script> <img src=x>)'],
  ['[a](javascript:x) [b](ftp://c) [c](../d)', 'p([a](javascript:x) b c)'],
  ['| a |\n|-|\n| %%b | c%% |\n\nd', 'table(thead(tr(th(a)))tbody(tr(td())))p(«b | c»)p(|)p(d)'],
  ['![map](https://example.com/a.png)', 'p(a@https://example.com/a.png(map))'],
  ['a %%b **c** [[D]]%% e', 'p(a «b »strong(«c»)« »«{[[D]]}» e)'],
  ['%%\n## Plot\n\nb\n%%\n\nc', 'h2(«Plot»)p(«b»)p(c)'],
  [
    'a\n\n> [!gm] b\n> - c\n\n## DM\nd\n## e ||f||',
    'p(a)blockquote(p(«b»)ul(li(«c»)))h2(«DM»)p(«d»)h2(e «f»)',
  ],
  ['a %%left open\n\nb', 'p(a «left open»)p(«b»)'],
  ['\\%\\%a `%%b` c%% d', 'p(%%a code(«b»)« c» d)'],
])('%j is shown as %s', (text, expected) => {
  expect(outline(parseNote(text))).toBe(expected)
})

it('shows as open just the words that players get, and makes only harmless elements', () => {
  const marks = [
    '%%',
    '%%',
    '%',
    '[[',
    ']]',
    '[',
    ']',
    '![',
    '](http://a/',
    '](',
    ' "',
    '")',
    ')',
    '|',
    '\n|-|\n',
    '`',
    '\n```',
    '*',
    '\\',
    '\n',
    '\n\n',
    '\n- ',
    '\n> ',
    '\n# ',
    '<b>',
    '||',
    '<!--',
    '-->',
    '\n> [!gm] ',
    '\n## GM ',
    '\n```gm\n',
    '<p hidden>',
    '</p>',
    '<',
    '>',
    ' ',
    '&#xFDD0;',
    'word',
    'word',
    'word',
  ]
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...marks), { maxLength: 30, size: 'max' }), (parts) => {
      const text = parts.map((part, at) => (part === 'word' ? `w${at}w` : part)).join('')
      const told = withoutSecrets(text)
      for (const piece of flat(parseNote(text))) {
        if (piece.type === 'element') {
          expect(piece.tag).toMatch(
            /^(p|h\d|a|em|strong|code|pre|[uo]l|li|blockquote|[bh]r|table|t(head|body|[rhd]))$/,
          )
          expect(piece.attributes.href ?? 'http:').toMatch(/^http:/)
        } else
          for (const word of piece.text.match(/w\d+w/g) ?? []) expect(told.includes(word)).toBe(!piece.secret)
      }
    }),
    { numRuns: 3000 },
  )
})
