import { describe, expect, it } from 'vitest'
import { secretRanges, splitAtSecrets, withoutSecrets } from '.'
import { SECRET_FORMS } from './testing/secret-forms'

const SETTINGS: Record<string, (text: string) => string> = {
  'as it is': (text) => text,
  'with Windows line endings': (text) => text.replaceAll('\n', '\r\n'),
  'with old Mac line endings': (text) => text.replaceAll('\n', '\r'),
  'in capitals': (text) => text.toUpperCase(),
  'in a quotation': (text) => text.replace(/^/gm, '> '),
  'in a list': (text) => `- ${text.replaceAll('\n', '\n  ')}`,
}

describe.each(SECRET_FORMS)('%j', (form) => {
  it.each(Object.keys(SETTINGS))('hides its words and no others, %s', (setting) => {
    const told = withoutSecrets(SETTINGS[setting](`BEFORE\n\n${form}\n\n# AFTER\n\nEND`))
    expect(told.match(/[A-Z]{3,}/g)).toEqual(['BEFORE', 'AFTER', 'END'])
  })

  it('hides its words at the start of a text, and when it is cut short', () => {
    expect(withoutSecrets(`\uFEFF${form}`)).not.toContain('HUSH')
    expect(withoutSecrets(form.slice(0, form.lastIndexOf('HUSH') + 4))).not.toContain('HUSH')
  })

  it('keeps its words for the GM', () => {
    const secret = splitAtSecrets(form).filter((part) => part.secret)
    expect(JSON.stringify(secret).match(/HUSH/g)).toEqual(form.match(/HUSH/g))
  })
})

it.each([
  ['| a | b |\n|-|-|\n| ||HUSH|| | c |', '| a | b |\n|-|-|\n|  | c |'],
  ['| a | b |\n|-|-|\n| c | ||HUSH |', '| a | b |\n|-|-|\n| c |'],
  ['| a | True? |\n|-|-|\n| b ||HUSH|| c | HUSH |', '| a |  |\n|-|-|\n| b  c |  |'],
  ['| a | b | Secret |\n|-|-|-|\n| c %%HUSH|HUSH%% | d | HUSH |', '| a | b |  |\n|-|-|-|\n| c  | d |  |'],
  ['| a ||HUSH|| | Secret |\n|-|-|\n| b | HUSH |', '| a  |  |\n|-|-|\n| b |  |'],
  ['| %%a|b%% | c | Secret |\n|-|-|-|\n| d | e | HUSH |', '|  | c |  |\n|-|-|-|\n| d | e |  |'],
  ['| a | Twist |\n|-|-|\n| b ||HUSH|| | HUSH', '| a |  |\n|-|-|\n| b  |'],
  [
    '| a | b | c | d | Twist |\n|-|-|-|-|-|\n| e || f || HUSH |',
    '| a | b | c | d |  |\n|-|-|-|-|-|\n| e   |',
  ],
  ['Inn^[GM: HUSH] and mill^[a [b]]', 'Inn and mill^[a [b]]'],
  ['Tom (real name: HUSH) is *GM reminder: HUSH* tall.', 'Tom  is  tall.'],
  ['A chest. *GM: it holds 1d6*10 HUSH,\nand HUSH.*\n\nA door.', 'A chest. \n\nA door.'],
  ['A well *GM: roll POW*(2 + HUSH)*', 'A well'],
  ['A wight *GM: (HD 3*) is *HUSH* HUSH*', 'A wight'],
  ['A hag *GM: casts Sleep*, and HUSH*', 'A hag'],
  ['A pit _GM: in room_2 HUSH_', 'A pit'],
  ['A lock *GM: HUSH 15* of iron.', 'A lock  of iron.'],
  ['A key *GM: HUSH* of *cold* iron.', 'A key  of *cold* iron.'],
  ['[the ||HUSH|| mill](https://example.com)', '[the  mill](https://example.com)'],
  ['[[Mill|the <!-- HUSH --> mill]]', '[[Mill|the  mill]]'],
  ['a [HUSH]{.secret} b [c]{.smallcaps}', 'a  b [c]{.smallcaps}'],
  ['[a] [HUSH [[HUSH]]\nHUSH \\] [HUSH]{.red}]{#who .gm-only lang=en} b', '[a]  b'],
  ['a [HUSH](HUSH.md){.spoiler} ![HUSH](HUSH.png){: .secret} [[HUSH]]{class="hidden"} b', 'a    b'],
  ['a [HUSH] HUSH]{.secret} b', 'a  b'],
  ['## [HUSH]{.secret}\nHUSH\n## a', '## a'],
  ['a || b ||HUSH|| c', 'a  c'],
  ['- a\n- Secret: HUSH\n  HUSH\n- b', '- a\n- b'],
  ['> a\n> > [!gm]\n> > HUSH\n>\n> b', '> a\n>\n> b'],
  ['%%\n## Secret plot\nHUSH\n%%\n\na', 'a'],
  ['## GM\n%%\n# HUSH\n%%\nHUSH\n## a', '## a'],
  ['## GM\n```\n# HUSH\n```\n> # HUSH\n\nHUSH\n---\nHUSH\n## a', '## a'],
  ['### GM\nHUSH\n## Secrets\n### HUSH\n## a', '## a'],
  ['He is kind. **Secret:** HUSH\nHUSH\n- a', 'He is kind. \n- a'],
  ['| a | Secret | b |\n|-|-|-|\n| [[c|d]] | HUSH | e |', '| a |  | b |\n|-|-|-|\n| [[c|d]] |  | e |'],
  ['a | b\n-|-\n**GM note** | HUSH\nc | d', 'a | b\n-|-\n | \nc | d'],
  ['a <img class="secret" src="HUSH.png"> b', 'a  b'],
  ['a\n\nHUSH\nHUSH #secret\nHUSH\n\nb', 'a\n\n\nb'],
  ['# a\nHUSH #GM/plot\n# b', '# a\n# b'],
  ['- a\n- HUSH\n  HUSH #gm-only\n  - HUSH\n- b', '- a\n- b'],
  ['- a\n- Secrets\n  - HUSH\n- b', '- a\n- b'],
  ['He is kind *Secret: HUSH* and tall.', 'He is kind  and tall.'],
  ['He is kind *Secret: HUSH *HUSH* HUSH*', 'He is kind'],
  ['Tom, smith, **Secret:** HUSH', 'Tom, smith,'],
  ['- Tom — secret: HUSH\n- Ann; GM: HUSH', '- Tom — \n- Ann;'],
  ['Secret — HUSH', ''],
  ['He is [true_name:: HUSH] and [age:: 40].', 'He is  and [age:: 40].'],
  ['age:: 40\ntaboo:: HUSH', 'age:: 40'],
  ['a. Secret: HUSH\n*HUSH*\n[[HUSH]]\n\nb', 'a. \n\nb'],
  ['a. Secrets:\n\n- HUSH\n- HUSH\n# b', 'a. \n# b'],
  ['- a. Secret: HUSH\n  - HUSH\n- b', '- a. \n- b'],
  ['a <b>Secret</b>: HUSH', 'a <b>'],
  ['Twist: HUSH\n\na. **Twist:** HUSH\n\n- *Plot twist:* HUSH\n- b', 'a. \n\n- b'],
  ['The road has a twist: left. Yes, really: left.', 'The road has a twist: left. Yes, really: left.'],
  ['He is kind. Secret — HUSH', 'He is kind.'],
  ['🔒 Secret: HUSH\n\n<b>GM note:</b> HUSH', '🔒 \n\n<b>'],
  ['a %%GM: HUSH%% b ||Secret: HUSH|| c, secret: HUSH', 'a  b  c,'],
  ['a\n\nGM NOTES\n\nHUSH\n# b', 'a\n\n# b'],
  ['| a | Secret (GM only) |\n|-|-|\n| b | HUSH |', '| a |  |\n|-|-|\n| b |  |'],
  ['| a | Truth (GM) |\n|-|-|\n| b | HUSH |\n| (secret) HUSH | HUSH |', '| a |  |\n|-|-|\n| b |  |\n|  |  |'],
  ...['True?', 'T/F', '**True or false**', 'T / F / P', 'The Truth', 'Veracity', 'Is it true?'].map(
    (heading) => [`| Rumour | ${heading} |\n|-|-|\n| b | HUSH |`, '| Rumour |  |\n|-|-|\n| b |  |'],
  ),
  ...['Real name', 'True Names', '**True form**', 'Twist', 'Actually…', '_Motive_', 'The plot twist'].map(
    (heading) => [`| Name | ${heading} |\n|-|-|\n| b | HUSH |`, '| Name |  |\n|-|-|\n| b |  |'],
  ),
  ['| | |\n|-|-|\n| Rumour | True? |\n| b | HUSH |', '| | |\n|-|-|\n| Rumour |  |\n| b |  |'],
  ['| a | T/F |\n|-|-|\n| b \\|| HUSH |', '| a |  |\n|-|-|\n| b \\||  |'],
  ['| a | b | T/F |\n|-|-|-|\n| || c ||d | ||e|| | HUSH |', '| a | b |  |\n|-|-|-|\n|  |  |'],
  ['| Twist | a |\n|-|-|\n| HUSH | b |', '|  | a |\n|-|-|\n|  | b |'],
  ['1. a (True)\n2. b. *(False: HUSH)*\n3. c. (F)\n4. d', '1. a \n2. b. \n3. c. \n4. d'],
  ['| a |\n|-|\n| b (partly true) |', '| a |\n|-|\n| b  |'],
  ['Ann (F)\nFey (true neutral)\nA (false) wall %%HUSH%%', 'Ann (F)\nFey (true neutral)\nA (false) wall'],
  ['| | |\n|-|-|\n| a | Secret |\n| b | HUSH |', '| | |\n|-|-|\n| a |  |\n| b |  |'],
  ['| | |\n|-|-|\n| **a** | **Truth (GM)** |\n| b | HUSH |', '| | |\n|-|-|\n| **a** |  |\n| b |  |'],
  ['| | |\n|-|-|\n| d4 | Truth (GM) |\n| 1 | HUSH |', '| | |\n|-|-|\n| d4 |  |\n| 1 |  |'],
  ['| | |\n|-|-|\n| HUSH | HUSH (GM only) |\n| Age | 40 |', '| | |\n|-|-|\n|  |  |\n| Age | 40 |'],
  ['| d4 | a |\n|-|-|\n| 1 | HUSH #secret |\n| 2 | b |', '| d4 | a |\n|-|-|\n|  |  |\n| 2 | b |'],
  ['| d4 | a |\n|-|-|\n%%| 1 | HUSH |%%\n<!-- | 2 | HUSH | -->\n| 3 | b |', '| d4 | a |\n|-|-|\n| 3 | b |'],
  ['| HUSH #secret |\n|-|\n| HUSH |\n\na', 'a'],
  ['1. a\n2. HUSH (secret)\n3. b', '1. a\n2. b'],
  ['a[^1]\n\n[^1]: Secret: HUSH\n\n    HUSH\n\nb', 'a[^1]\n\n\nb'],
  ['a[^gm]\n\n[^gm]: HUSH\n\n    HUSH', 'a[^gm]'],
  ['a[^1]\n\n[^1]: %%HUSH%% b\n\n    c', 'a[^1]\n\n[^1]:  b\n\n    c'],
])('players read %j as %j', (written, told) => {
  expect(withoutSecrets(written)).toBe(told)
})

it.each([
  '## The innkeeper and his secretary\n\nAdmit it.',
  'The secret door is hidden from the GM.',
  'Keeper: Old Tom',
  'Keeper’s cottage: a hut\nThe DM gets to play many roles: all of them',
  'secretary:: Tom\n[dmg:: 4] (innkeeper:: Ann)',
  'Hidden One: HD 3',
  '**Keeper:** Old Tom',
  'Secret-keepers tell you a secret: eels sing.',
  '| Inn | Keeper |\n|-|-|\n| The Secret | Tom |',
  '| Reality | Realm | Locomotive | Twister |\n|-|-|-|-|\n| a | b | c | d |',
  'The #secretary keeps [a list](#secrets) in {{note a secret drawer}}.',
  '- Secrets of the fen\n  - Eels',
  '> [!note] Tides\n> They turn at six.',
  '```\nopen || shut\n```',
  '|| Mon |\n|-|-|\n| Tom ||\n| Ann ||\n|||',
  '<b>Run</b>! <a href="secret.html">Go</a> <div style="overflow: hidden">on</div>',
  '<details><summary>Prices</summary>A secret blend, 2 coins</details>',
  '>![The mill](mill.png)',
  '[[Secret]] and [secret](https://example.com)',
])('finds no secret in %j', (text) => {
  expect(secretRanges(text)).toEqual([])
})

it('gives the GM a secret’s words without its marks', () => {
  const text =
    'a ||b <!--c-->|| <details><summary>GM</summary>d</details> [g]{.gm} [[h]]{.gm}\n```gm\ne\n```\n> [!gm]- f\n'
  expect(splitAtSecrets(text).flatMap((part) => (part.secret ? part.text : []))).toEqual([
    'b c',
    'GM: d',
    'g',
    '[[h]]',
    'e\n',
    '> f\n',
  ])
})

it.each(['- Maid #secret', '- Secrets\n  - Maid\n\n  - Spy', '!!! secret\n    Maid'])(
  'keeps the blank line that ends a list after %j',
  (secret) => expect(withoutSecrets(`- Cook\n${secret}\n\n| Ale |\n|-|`)).toBe('- Cook\n\n| Ale |\n|-|'),
)
