import fc from 'fast-check'
import { expect, test } from 'vitest'
import { withoutSecrets } from '.'

/** Each hides MARKER. A `@` is a place in another cell, item or line. */
const BLOCKS = [
  '@ a @\n\nSecret: @ b @\nMARKER\n@ c @',
  '@ a @\nIt is old. GM note: b\n@ c @\nMARKER',
  '@ a @\n**Hidden Reality:** MARKER\n@ b @',
  '@ a @\n\nMARKER\n@ b @\nc #secret',
  '- @ a @\n- MARKER (GM only)\n- @ b @',
  '@ a @\n\n#secret\n\n@ b @\n\nMARKER',
  '@ a @\ntrue_name:: MARKER\n@ b @',
  '@ a @\nb [wants:: MARKER]\n@ c @',
  '- @ a @\n- Secrets\n  - @ b @\n    - @ c @\n  - MARKER\n- @ d @',
  '| @ d6 @ | @ Rumour @ | True? | @ Who @ |\n|-|-|-|-|\n| @ | @ a @ | b | @ |\n| @1@ | @ c @ | MARKER | @ d @ |',
  '|@a@|Twist|@b@|\n|-|-|-|\n|@c@|MARKER|@d@|\n|@e@|MARKER|@f@|',
  '@ a @ | @ b @ | T/F\n-|-|-\n@ c @ | @ d @ | MARKER\n@ e @ | @ f @ | MARKER',
  '| | | |\n|-|-|-|\n| d6 | @ Rumour @ | True? |\n| @ 1 @ | @ a @ | MARKER |',
  '> | @ a @ | Motive |\n> |-|-|\n> | @ b @ | MARKER |',
  '| @ a @ | b | c |\n|-|-|-|\n| @ d @ | @ | e |\n| Secret | @ f @ | MARKER |',
  '| @ a @ | b | c |\n|-|-|-|\n| @ d @ | @ e @ | f |\n| MARKER | #gm | @ g @ |',
  '@ a @\n\n> [!secret]\n> @ b @\n>\n> MARKER\n\n@ c @',
  '@ a @\n> [!warning] GM only\n> - @ b @\n> - MARKER',
  '# @ a @\n## DM Notes\n@ b @\n### @ c @\nMARKER\n## @ d @',
  '@ a @\n```ad-secret\n@ b @\nMARKER\n```\n@ c @',
  '@ a @\n::: spoiler\n@ b @\nMARKER\n:::\n@ c @',
  '@ a @\n!!! secret\n    @ b @\n\n    MARKER\n\n@ c @',
  '@ a @\n{{secret\n@ b @\nMARKER\n}}\n@ c @',
  '@ a @\n<section class="secret">\n@ b @\nMARKER\n</section>\n@ c @',
  '@ a @\n<details><summary>Spoiler</summary>\n@ b @\nMARKER\n</details>',
  '@ a @\n[b\n@ c @\nMARKER]{.secret}\n@ d @',
]

const INSERTS = [
  ...['%%x%%', '||x||', '|| x ||', '>!x!<', '<!-- x -->', '[spoiler]x[/spoiler]', '[x]{.secret}'],
  ...['(Secret: x)', '*GM: x*', '[GM: x]', '(False)', '%%x | y%%', '||[[x|y]]||'],
  ...['[[x|y]]', '[[x\\|y]]', '![[x.png|300]]', '`x`', '`x | y`', '`x \\| y`', '`x || y`', '\\|', '<br>'],
]

test.each(BLOCKS)('nothing written beside it bares the secret of %j', (block) => {
  const [first, ...rest] = block.split('@')
  const insert = fc.oneof({ weight: 2, arbitrary: fc.constant('') }, fc.constantFrom(...INSERTS))
  fc.assert(
    fc.property(fc.tuple(...rest.map(() => insert)), (inserts) => {
      const text = first + rest.map((after, at) => `${inserts[at]}${after}`).join('')
      expect(withoutSecrets(text), text).not.toContain('MARKER')
    }),
    { seed: 1, numRuns: 200 },
  )
})
