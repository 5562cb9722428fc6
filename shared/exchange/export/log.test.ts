import { expect, it } from 'vitest'
import { parseTime } from '@shared/world/calendar'
import { emptyCampaign, parseRecord } from '@shared/campaign'
import { writeLogMarkdown } from './log'

it('writes a heading for each day, and keeps the GM’s text as text', () => {
  const { settings } = emptyCampaign({ name: 'Fen' })
  const entry = (time: string, rest: object) =>
    parseRecord('log', { id: time, sequence: 1, at: parseTime(settings.calendar, time), ...rest })
  const entries = [
    entry('1021-9-14 21:00', {
      title: '<b>Wisp</b>',
      lines: ['# one', 'two'],
      annotation: 'Cheers\n\n[a](b)',
    }),
    entry('1021-9-14 23:50', { title: 'Quiet' }),
    entry('1021-9-15 00:10', { title: 'Bell' }),
  ]
  expect(writeLogMarkdown(settings, entries).trimEnd().split('\n\n')).toEqual([
    '# Fen: log',
    '## 14 Harvest 1021',
    '### 21:00 \\<b\\>Wisp\\</b\\>',
    '- \\# one\n- two',
    '> Cheers\n> \n> \\[a\\](b)',
    '### 23:50 Quiet',
    '## 15 Harvest 1021',
    '### 00:10 Bell',
  ])
})
