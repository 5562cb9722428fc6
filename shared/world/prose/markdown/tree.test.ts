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
      const text =
        {
          link: `{${piece.text}}`,
          embed: `embed{${piece.text}}`,
          picture: `picture{${piece.name},${piece.alt},${piece.width}}`,
          tick: piece.done ? '☑' : '☐',
          citation: `cite{${piece.text}}`,
          tag: `tag{${piece.text}}`,
        }[piece.type] ?? piece.text
      return piece.secret ? `«${text}»` : text
    })
    .join('')

const flat = (pieces: Piece[]): Piece[] =>
  pieces.flatMap((piece) => (piece.type === 'element' ? [piece, ...flat(piece.children)] : piece))

it.each([
  ['# Fen\n- **a** [[B|c]]\n- `[[d]]`', 'h1(Fen)ul(li(strong(a) {[[B|c]]})li(code([[d]])))'],
  ['[[a\\]\\]*b*]](c)', 'p({[[a\\]\\]*b*]]}(c))'],
  ['| a |\n|-|\n| [[B\\|c]] |', 'table(thead(tr(th(a)))tbody(tr(td({[[B|c]]}))))'],
  ['|a|b|\n|-|-|\n|[[B|c]]|d|', 'table(thead(tr(th(a)th(b)))tbody(tr(td({[[B|c]]})td(d))))'],
  ['a<br>b `<br>`\n\n<br />\n\n- c<BR>%%d%%', 'p(abr()b code(<br>))ul(li(cbr()«d»))'],
  ['a %%_“b”_%% **c:**%%d%%', 'p(a em(«“b”») strong(c:)«d»)'],
  ['1d6*10 gp and (2d4+1)*100 sp', 'p(1d6*10 gp and (2d4+1)*100 sp)'],
  ['POW*5, CON*3, 2*STR or 3*(DEX)', 'p(POW*5, CON*3, 2*STR or 3*(DEX))'],
  ['*2d6*10* and **3*4**, *5* un*seen*', 'p(em(2d6*10) and strong(3*4), em(5) unem(seen))'],
  ['<script>alert(1)</script> <img src=x>', 'p(<script>alert(1)</script> <img src=x>)'],
  ['[a](javascript:x) [b](ftp://c) [c](../d)', 'p([a](javascript:x) b {[[d|c]]})'],
  ['| a |\n|-|\n| %%b | c%% |\n\nd', 'table(thead(tr(th(a)))tbody(tr(td(«b | c»))))p(d)'],
  ['![map](https://example.com/a.png)', 'p(a@https://example.com/a.png(map))'],
  ['a %%b **c** [[D]]%% e', 'p(a «b »strong(«c»)« »«{[[D]]}» e)'],
  ['%%\n## Plot\n\nb\n%%\n\nc', 'h2(«Plot»)p(«b»)p(c)'],
  [
    'a\n\n> [!gm] b\n> - c\n\n## DM\nd\n## e ||f||',
    'p(a)aside(header(«b»)ul(li(«c»)))h2(«DM»)p(«d»)h2(e «f»)',
  ],
  ['a %%left open\n\nb', 'p(a «left open»)p(«b»)'],
  ['\\%\\%a `%%b` c%% d', 'p(%%a code(«b»)« c» d)'],
  [
    '![[a.png|300]] ![A map|20x10](img/a%20b.svg) %%![[c.JPG]]%%',
    'p(picture{a.png,,300} picture{img/a b.svg,A map,20} «picture{c.JPG,,null}»)',
  ],
  ['![[A#B]] ![](C%20D.md#^e)', 'p(embed{[[A#B]]} embed{[[C D#^e]]})'],
  ['[the *mill*](../Places/Old%20Mill.md#Cellar) [b](c.pdf)', 'p({[[Old Mill#Cellar|the mill]]} b)'],
  ['> [!tip]\n> a\n> > [!faq]- *B*\n> > c', 'aside(header(Tip)p(a)details(summary(em(B))p(c)))'],
  ['> [!tip] A\n> > [!secret] B\n>\n> c\n\n> d', 'aside(header(A)aside(header(«B»))p(c))blockquote(p(d))'],
  ['- [ ] a\n- [x] b\n- [?] c\n\n[ ] d', 'ul(li(☐a)li(☑b)li(☑c))p([ ] d)'],
  ['==a== #b/c #1 d#e `#f` **#y2**', 'p(mark(a) tag{b/c} #1 d#e code(#f) strong(tag{y2}))'],
  ['a ^one\n\n- b\n\n^two\n\n2^3', 'p(a)ul(li(b))p(2^3)'],
  ['a[^x] b^[c] [^y]\n\n%%\nd\n%%\n\n[^x]: e', 'p(acite{1} bcite{2} [^y])p(«d»)footer(ol(li(p(e))li(p(c))))'],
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
    '\n> [!tip]- ',
    '\n- [ ] ',
    '==',
    '^[',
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
            /^(aside|details|header|summary|footer|mark|p|h\d|a|em|strong|code|pre|[uo]l|li|blockquote|[bh]r|table|t(head|body|[rhd]))$/,
          )
          expect(piece.attributes.href ?? 'http:').toMatch(/^http:/)
        } else
          for (const word of (piece.text ?? '').match(/w\d+w/g) ?? [])
            expect(told.includes(word)).toBe(!piece.secret)
      }
    }),
    { numRuns: 3000 },
  )
})
