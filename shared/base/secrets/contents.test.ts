import { expect, test } from 'vitest'
import { withoutSecrets } from '.'
import { SECRET_FORMS } from './testing/secret-forms'

const IN_A_LINE = [
  ...['*', '_', '**', '__', '***', '==', '~~', '`'].flatMap((mark) => [
    `It is old. ${mark}GM: HUSH${mark} It is tall.`,
    `It is old ${mark}Secret: HUSH${mark} and tall.`,
  ]),
  ...[
    '(GM: HUSH)',
    '[GM: HUSH]',
    '^[GM: HUSH]',
    '*(GM: HUSH)*',
    '{{gm HUSH}}',
    '[HUSH]{.secret}',
    '||HUSH||',
    '<i>GM: HUSH</i>',
    '**GM:** HUSH',
  ].map((secret) => `It is old. ${secret} It is tall.`),
  'The well is dry. (False: HUSH)',
  '1. The well is dry. *(Partly true: HUSH)*\n2. It is deep.',
  '- It is old. GM: HUSH\n- It is tall.',
  '- HUSH (GM only)\n- It is tall.',
  '| Door | Secret |\n|-|-|\n| Oak | HUSH |',
  '| Door | Secret | Lock |\n|-|-|-|\n| Oak | HUSH | Iron |',
  '| Door | Lock |\n|-|-|\n| Oak | GM: HUSH |',
  '| Door | Lock |\n|-|-|\n| Secret | HUSH |',
]

/** What a GM types that looks like the end of a secret, or the start of something else. */
const TYPED = [
  ...[
    '(a (b) c)',
    '[a [b] c]',
    '{a {b}}',
    '1) a 2) b',
    'a) this, b) that',
    ':)',
    ':-)',
    ';)',
    ':(',
    ':]',
    '>:)',
    '^_^',
    '-_-',
    '<3',
  ],
  ...[
    'old_well_map.png',
    '_a_',
    '__a__',
    '*a*',
    '**a**',
    '***a***',
    '*a*,',
    '(*a*)',
    '1d6*10',
    '2 * 3',
    'HD 3*',
    'HD 3**',
    'd6*,',
    'Wight*',
    '____',
  ],
  ...[
    '[a](https://a.example/b_(c))',
    '[[a|b]]',
    '[[a (b)]]',
    '[x]',
    '[^1]',
    '50%',
    '50%-75%',
    'a | b',
    'a|b',
    'a || b',
    '<5',
    '>5',
    '->',
    '-->',
    '==a==',
  ],
  ...[
    '\\*',
    '\\_',
    '\\)',
    '\\]',
    '\\|',
    '`)`',
    '`*`',
    '`]`',
    '"a"',
    '“a.”',
    '5\'x10"',
    '<b>a</b>',
    '<br>',
    '#3',
    'a.\n',
    'a  \n',
    'a\\\n',
  ],
]

/** A spoiler with spaced bars does end at the next spaced pair. */
const FORMS = [...IN_A_LINE, ...SECRET_FORMS.filter((form) => !form.startsWith('|| '))]

test.each(FORMS)('nothing typed inside %j ends it early', (form) => {
  const texts = TYPED.map((typed) => form.replace(/HUSH(?!\.md)/g, () => `HUSH ${typed} HUSH`))
  expect(texts.filter((text) => withoutSecrets(text).includes('HUSH'))).toEqual([])
})

test.each([
  ['A (GM: 1) b 2) c) d (e)', 'A  d (e)'],
  ['A (GM: b) c\n\nD :)', 'A  c\n\nD :)'],
  ['A (GM: b)\n1) c\n2) d', 'A \n1) c\n2) d'],
])('the words after the secret in %j stay open', (text, open) => {
  expect(withoutSecrets(text)).toBe(open)
})

test.each(['[Secret: a [b]](HUSH.md)', '[GM: a [[b]]](HUSH.md)', '[GM: a](Mill%20(old)%20HUSH.md)'])(
  'the address goes with the secret label of %j',
  (link) => expect(withoutSecrets(`A ${link} b`)).toBe('A  b'),
)

test.each([
  '![[DM Map - Inn.jpg]]',
  '![[maps/OldHill-DM.jpg|300]]',
  '![[mill_gm.png]]',
  '![[MillDM.webp]]',
  '![[Mill (Keeper’s map).png]]',
  '![[Mill - Secrets.png]]',
  '![[mill.png|GM only]]',
  '![](art/DM%20Map%201.jpg)',
  '![Secret: the cellar](cellar.png)',
  '[![](https://a.example/DM%20Map.jpg?v=1)](https://a.example/DM%20Map.jpg?v=1)',
])('the picture %j is for the GM', (picture) => expect(withoutSecrets(`A ${picture} b`)).toBe('A  b'))

test.each([
  '![[mill-player.jpg]]',
  '![[DM/art/Admiral.png]]',
  '![](GM/Edmund.png)',
  '![[MJ_ghost.png]]',
  '![[4dm9x.png]]',
  '![[Wand of Secrets.png]]',
  '![[Lighthouse keeper.png]]',
])('the picture %j is open', (picture) => expect(withoutSecrets(picture)).toBe(picture))
