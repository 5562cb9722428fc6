import { expect, it } from 'vitest'
import { counted, fold, listed, percent } from './text'

it.each([
  [1, 'log entry', '1 log entry'],
  [2, 'log entry', '2 log entries'],
  [0, 'day', '0 days'],
  [1200, 'spirit', '1,200 spirits'],
])('counts %i of “%s”', (count, noun, text) => expect(counted(count, noun)).toBe(text))

it('lists in words', () => expect(listed(['Ash', 'Elm', 'Yew'])).toBe('Ash, Elm and Yew'))

it('matches whatever the case, accents and spaces', () => expect(fold(' SÍDHE\t Wisp ')).toBe('sidhe wisp'))

it('never rounds a chance to impossible or certain', () =>
  expect([0, 0.00001, 0.517, 0.99999, 1].map(percent)).toEqual(['0%', '<0.01%', '51.7%', '>99.99%', '100%']))
