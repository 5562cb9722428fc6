import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { plainText } from '@shared/world/prose'
import { publish } from '../testing/publishing'
import { readPdf } from '../testing/read-pdf'
import { plainProseOf } from './prose'

const published = (format, spirit) => {
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('locations', { name: 'Well' })
    draft.put('spirits', { name: 'Wisp', ...spirit })
  })
  return publish(format, campaign)
}
const exported = async (format, spirit) => (await published(format, spirit)).text

it('the GM’s page labels and tints a secret in any form, and sets a table in cells and links as words', async () => {
  const notes = 'At [[Well#History]] ||by night||.\n\n> [!gm] It lies.\n\n| a | b |\n|-|-|\n| c | d |'
  const html = await exported('html', { notes })
  expect(html).toContain('<span class="secret-part">by night</span>')
  const words = html.replace(/<\/p>/g, '\n').replace(/<[^>]+>/g, '')
  expect(words).toContain('At Well (Secret: by night).\n(Secret: It lies.)\n')
  expect(html).toContain('</tr><tr><td><p>c</p></td><td><p>d</p></td></tr></table>')
})

it.each(['html', 'text'])('a secret that has its own label is labelled once in %s', async (format) => {
  const written = await exported(format, { notes: 'Kind.\n\nSecret: It lies.' })
  expect(written.replace(/<[^>]+>/g, '')).toContain('(Secret: It lies.)')
})

it.each(['html', 'text', 'pdf'])('a link labels the secret part of a name in %s', async (format) => {
  const { output, text } = await published(format, { notes: 'At [[Mill \\%\\%of bones\\%\\%]] by day.' })
  const words = format === 'pdf' ? (await readPdf(output)).text : text.replace(/<[^>]+>/g, '')
  expect(words).toContain('At Mill (Secret: of bones) by day.')
})

it.each([
  ['%%Aaron, %%Orbey', '(Secret: Aaron,) Orbey'],
  ['Orbey%% the Drowned%%', 'Orbey (Secret: the Drowned)'],
  ['Tall %% and dead %% Orbey', 'Tall (Secret: and dead) Orbey'],
  ['%% dead %%', '(Secret: dead)'],
])('the words of %j are printed with one space between them', (text, printed) => {
  expect(plainText(text, () => [])).toBe(printed)
  expect(plainProseOf({ name: '', text })).toBe(printed)
  expect(plainProseOf({ name: '', text: '', markdown: text })).toBe(printed)
})

it('a secret callout’s title is printed only if it says something', () => {
  const printed = (markdown) => plainProseOf({ name: '', text: '', markdown })
  expect(printed('> [!secret]\n> It lies.')).toBe('(Secret: It lies.)')
  expect(printed('> [!secret] Its debt\n> It lies.')).toBe('(Secret: Its debt)\n\n(Secret: It lies.)')
})

it('the GM’s statblock has no marks in a power’s detail', async () => {
  const sheets = { mythras: { fields: { powers: [{ name: 'Hex', detail: 'at [[Well]] %%by night%%' }] } } }
  expect(await exported('text', { sheets })).toContain('Hex: at Well (Secret: by night)')
})

it('a field’s link to nothing is its words, and an inline roll stays', async () => {
  const sheets = { '5e': { fields: { languages: '[[Elvish]], [[Giant]]' } } }
  const text = await exported('text', { sheets, custom: { Ally: '[[Old King]] [[/r 1d6]] [[2d6+1]]' } })
  expect(text).toContain('Languages: Elvish, Giant')
  expect(text).toContain('Ally: Old King [[/r 1d6]] [[2d6+1]]')
})

it('a PDF prints a statblock block only for a being with no sheet', async () => {
  const encounter = '```encounter-table\nname: Wisp\ncreatures:\n  - 1: Wisp\n```'
  const notes = `Before.\n\n~~~statblock\nname: Wisp\nac: 19\n~~~\n${encounter}\nAfter.`
  const printed = async (sheets) => (await readPdf((await published('pdf', { notes, sheets })).output)).text
  expect(await printed({ '5e': { fields: {} } })).toContain('Before. After.')
  expect(await printed({})).toContain('ac: 19')
})

it('plain text has no words for a picture', async () => {
  expect(await exported('text', { notes: '![[wisp.png|200]]\n\nIt glows.' })).toContain('Notes\n  It glows.')
})

it('Foundry hides a secret cell within its table', async () => {
  const [{ text }] = JSON.parse(
    await exported('foundry-journal', { notes: '| a | b |\n|-|-|\n| c | %%d%% |' }),
  ).pages
  expect(text.content).toMatch(
    /<td><section class="secret"[^>]*><p>(?:<span.*?<\/span>)+<\/p><\/section><\/td>/,
  )
})

it('a PDF has tick boxes, nested lists set in, and tables in columns', async () => {
  const notes = '- [ ] Ask\n  - [x] Pay\n\n| Roll | Met |\n|-|-|\n| 1 | Fog |\n| 2 or more | Eels |'
  const { output, warnings } = await published('pdf', { notes })
  const [{ pieces }] = (await readPdf(output)).pages
  const left = (word) => pieces.find(({ str }) => str.trim() === word).left
  expect(warnings).toEqual([])
  expect(left('⊠')).toBeGreaterThan(left('◻'))
  expect([left('Fog'), left('Eels')]).toEqual([left('Met'), left('Met')])
})

it('labels a secret row once where its cells are set in a line', () => {
  const markdown = '| Room | Trap | Secret | GM notes |\n|-|-|-|-|\n| Hall | None | Pit | Deep |'
  expect(plainProseOf({ name: '', text: '', markdown })).toContain('Hall · None · (Secret: Pit · Deep)')
})

it.each(['html', 'pdf'])('a secret column is labelled once, at its head, in %s', async (format) => {
  const notes = '| Rumour | True? |\n|-|-|\n| Wet | Quite |\n| %%Dry%% | Hardly |'
  const { output, text } = await published(format, { notes })
  const words = format === 'pdf' ? (await readPdf(output)).text : text.replace(/<[^>]+>/g, '')
  expect(words.match(/(?<=\(Secret: )\w+/g)).toEqual(['True', 'Dry'])
  expect(words).toMatch(/Quite.*Hardly/s)
})
