import { describe, expect, it } from 'vitest'
import { saysSecret, secretRanges, splitAtSecrets, withoutSecrets } from '.'

const LABELS = [
  ...['SL', 'nur SL', 'SL-Wissen', 'Spielleiternotizen', 'Meisterinformationen', 'Nur für den Spielleiter'],
  ...['MJ', 'Notes MJ', 'Réservé au MJ', 'Note pour le Maître du Jeu', 'Meneur de jeu', 'Notes du Gardien'],
  ...['Notas del DJ', 'Director de juego', 'Solo para el Máster', 'Notas del DM', 'Notas do Mestre'],
  ...[
    'Per il Master',
    'Note del Custode',
    'MG',
    'Tylko dla MG',
    'Mistrz Gry',
    'Poznámky pro PJ',
    'Pán jeskyně',
  ],
  ...[
    'ГМ',
    'Заметки мастера',
    'Для ведущего',
    'Нотатки майстра',
    'Spelledarens anteckningar',
    'Pelinjohtajalle',
  ],
  ...['GM専用', 'KP向け情報', 'キーパーメモ', 'KP笔记', '守秘人须知', 'GM 전용', '수호자 메모'],
  ...['Geheim', 'Tajné', 'Hemligt', 'Hemmelighed', 'Salaisuus', 'Titok', 'Секретно', 'الأسرار', '祕密'],
]

const FORMS = [
  '## @\n\nHUSH',
  '> [!note]- @\n> HUSH',
  '**@**\n\nHUSH',
  '@: HUSH',
  '> **@\u00A0:** HUSH',
  '@ :\n\n- HUSH',
  'a (@: HUSH) b',
  '- HUSH (@)',
  '@:: HUSH',
  '| a | @ |\n|-|-|\n| b | HUSH |',
  '<details><summary>@</summary>HUSH</details>',
]

describe.each(LABELS)('%s', (label) => {
  it('hides what it labels and no more, in any form or case', () => {
    for (const form of FORMS)
      for (const written of [label, label.toUpperCase(), label.toLowerCase()]) {
        const text = `BEFORE\n\n${form.replace('@', written)}\n\n# AFTER`
        expect(withoutSecrets(text).match(/BEFORE|HUSH|AFTER/g), text).toEqual(['BEFORE', 'AFTER'])
      }
  })

  it('reaches the GM as it was written', () => {
    expect(splitAtSecrets(`## ${label}\na`)).toContainEqual({ text: `## ${label}\na`, secret: true })
  })
})

it.each([
  ...['## Mestre', '## 🔒 Мастер', '## Ведущий', '## Máster', '## KP', '## Pistas (DJ)', '## Ukryte'],
  ...['## Conseils MJ', '## Hintergrund (SL)', '## Notes MJ 2', '## 村の秘密', '## GMの独り言'],
  ...['## Maître de jeu'.normalize('NFD'), '> [!mj]', '> [!mg]- Uwaga', '> [!mestre] Dica', '#sl'],
  ...['??? geheim', '```ad-mj', '<geheim>', '<gm-info>', '[mj]', '[^mj]: a'],
])('hides what follows %j', (opening) => {
  expect(withoutSecrets(`${opening}\nHUSH`)).not.toContain('HUSH')
})

it.each([
  ...['PJ', 'Les PJ', 'Notes PJ', 'Pour les PJ', 'Notas del PJ', 'DJ Nightshade', 'Notes du DJ'],
  ...['Master', 'Master bedroom', 'Mestre Aldric', 'Мастер оружия', 'Der Meister der Gilde', 'Meisterwerk'],
  ...['Gardien', 'Le meneur des loups', 'El valle oculto', 'Sleep', 'MG 42', '+2 SL', '5 mg', 'BGM用'],
])('leaves the heading %j open', (heading) => {
  expect(secretRanges(`## ${heading}\n\nOpen`)).toEqual([])
})

it.each([
  'Mestre: Aldric\nKP: 12\nPJ : Anne\nPaul (DJ)',
  '| Namn | KP | PJ | Mestre |\n|-|-|-|-|\n| a | 12 | b | c |',
  'Le MJ lance les dés : tous regardent.',
])('finds no secret in %j', (text) => {
  expect(secretRanges(text)).toEqual([])
})

const tableOf = (heading: string, cell: string): string => `| d6 | ${heading} |\n|-|-|\n| 1 | ${cell} |`

it.each([
  ...['Vérité', 'Vrai/Faux', 'V/F', 'Wahrheit', 'Wahr?', 'La verdad', 'Verità', 'Prawda', 'Правда'],
  ...['真相', '噂の真偽', '진실', 'האמת', 'الحقيقة'],
])('hides a column headed %s, but not a section', (heading) => {
  expect(withoutSecrets(tableOf(heading, 'HUSH'))).not.toContain('HUSH')
  expect(secretRanges(`## ${heading}\n\nOpen`)).toEqual([])
})

it.each([
  tableOf('Wahrnehmung', 'a'),
  tableOf('Waar', 'a'),
  tableOf('Dose (mg)', '2.5'),
  tableOf('SL', '+2'),
  '| SL | Result |\n|:-|-|\n| +6 or more | Astounding |\n| −1 to 0 | Marginal |',
])('leaves the table %j open', (table) => expect(secretRanges(table)).toEqual([]))

it.each([
  ['SL', '7 Wachen'],
  ['Preis (SL)', '7'],
  ['Cena (MG)', '7'],
  ['Uwagi (mg)', '7 wilków'],
  ['Secret dose (mg)', '7'],
])('takes %s over %j for no measure', (heading, cell) => {
  expect(withoutSecrets(tableOf(heading, cell))).not.toContain('7')
})

it('knows a folder or a property that is for the GM', () => {
  expect(['tylko_mg', '99 - MJ', 'Mestre', 'PJ', 'PNJ'].filter(saysSecret)).toEqual([
    'tylko_mg',
    '99 - MJ',
    'Mestre',
  ])
})
