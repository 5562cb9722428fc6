import { expect, test } from 'vitest'
import { decodeText } from './text'

const read = (bytes) => decodeText({ name: 'spirits.csv', bytes }).text
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

test.each(['Niño', 'Þórr', 'Müller', 'René', 'É', '½ HD', 'Wisp'])(
  'reads %s alone in Windows-1252',
  (text) => {
    expect(read(Buffer.from(text, 'latin1'))).toBe(text)
  },
)

test('reads the quotes and dashes in which Windows-1252 differs from Latin-1', () => {
  expect(read(Buffer.from('\x93It\x92s\x94 \x96 no', 'latin1'))).toBe('“It’s” – no')
})

test.each(['Niño', '白狐', 'Дух', '🦊', 'BMX', 'a\x02b', ''])('reads %j in each form of Unicode', (text) => {
  const forms = [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16(text), utf16(text).swap16()]
  expect(forms.map(read)).toEqual(forms.map(() => text))
})

test('finds one accent after half a megabyte of plain letters', () => {
  const text = `${'Wisp,4\n'.repeat(75_000)}Niño,3`
  for (const encoding of ['utf8', 'latin1'])
    expect(read(Buffer.from(text, encoding)).slice(-6)).toBe('Niño,3')
})

test('refuses Unicode that is damaged, rather than lose a letter', () => {
  expect(() => read(Buffer.from('\ufeffДух').subarray(0, -1))).toThrow(/^spirits.csv .*damaged/)
})
