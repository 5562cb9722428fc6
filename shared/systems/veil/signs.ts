import { oneOf, type Random } from '@shared/base/dice'
import { nameOf, typedItems, type Rules } from '@shared/rules'
import { kinds } from './catalogues'

const IN_THE_AIR = [
  'The warmth drains out of the air, from the ground up.',
  'Your ears pop, as they do on a high pass.',
  'A draught touches the back of your neck, and nothing else stirs.',
  'It grows close and hot, like the minute before thunder.',
  'Every flame leans the same way, towards nothing.',
  'The shadows darken, and the light turns hard at the edges.',
  'The hair lifts along your arms.',
  'There is a smell of wet stone and old smoke.',
]

const AT_THE_EDGE = [
  'Someone is talking, just too low to follow.',
  'Something crosses the corner of your eye, and is not there when you turn.',
  'For a moment, a reflection is slower than it should be.',
  'You count your companions, and have to count again.',
  'Your footsteps carry on for one step after you stop.',
  'Still water shivers into rings.',
  'You are certain that you have just been asked a question.',
  'The nearest animal is staring hard at an empty place.',
]

/** Two or three sentences to read aloud, which never name the spirit. */
export function drawSigns(kind: string, random: Random, rules: Rules): string {
  const entry = kinds.find(rules, kind) ?? kinds.named(rules, nameOf(kind, rules))
  const tables = [IN_THE_AIR, typedItems(entry?.signs, /\n/), AT_THE_EDGE]
  return tables.flatMap((table) => (table.length > 0 ? oneOf(random, table) : [])).join(' ')
}
