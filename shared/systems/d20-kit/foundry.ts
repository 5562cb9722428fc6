import { escape, mapValues } from 'es-toolkit'
import type { JsonFields } from '@shared/campaign'
import { isDice } from '@shared/base/dice'
import { parseHitDice, type ActorIdentity, type StatEntry } from '@shared/rules'
import { hitPointDice, monsterThac0, numbersIn, savesOf } from './monster'

/** An old-school stat line as it was typed. Foundry needs a number for each blank, which HD supplies. */
interface StatLine {
  hd: string | null
  hp?: number | null
  ac?: string | null
  thac0?: number | null
  attacks?: string | null
  saves?: string | null
  movement?: string | null
  morale?: number | null
}

const UNARMOURED = 9
/** Descending and ascending figures for the same armour, or the same attack, add up to this. */
const BOTH_SCALES = 19
const AVERAGE_HIT_DIE = 4.5

/** A lone number is ascending if it is in brackets, or too high to be descending. */
function descendingAc(typed: string | null): number {
  const [first = UNARMOURED] = numbersIn(typed)
  return first > UNARMOURED || typed?.trim().startsWith('[') ? BOTH_SCALES - first : first
}

/** "2 × claw (1d4), bite (1d8 + poison)" as two weapons. */
function weapons(attacks: string): JsonFields[] {
  const each = attacks.match(/(?:[^,;(]|\([^()]*\))+/g) ?? []
  return each.flatMap((attack) => {
    const [head = '', note = ''] = attack.split(/[()]/)
    const [prefix = '', count = '1'] = /^\s*(\d{1,3})\s*(?:×|x\b)?/.exec(head) ?? []
    const name = head.slice(prefix.length).trim()
    const [damage = ''] = /\d{0,3}d\d{1,4}(?: ?[+-] ?\d{1,4}(?![\dd]))?/i.exec(note) ?? []
    const system = {
      damage: isDice(damage) ? damage.replaceAll(' ', '') : '',
      description: note && `<p>${escape(note)}</p>`,
      melee: true,
      pattern: 'red',
      counter: { value: Number(count), max: Number(count) },
    }
    return name ? [{ name, type: 'weapon', system }] : []
  })
}

/** A monster for Foundry's Old-School Essentials system. */
export function oseMonster(
  { name, biography }: ActorIdentity,
  line: StatLine,
  abilities: StatEntry[],
): JsonFields {
  const { dice, modifier } = parseHitDice(line.hd) ?? { dice: 1, modifier: 0 }
  const hp = line.hp ?? Math.max(1, Math.floor(dice * AVERAGE_HIT_DIE) + modifier)
  const ac = descendingAc(line.ac ?? null)
  const thac0 = line.thac0 ?? monsterThac0(line.hd)
  const saves = savesOf(line.saves ?? null, dice)
  return {
    name,
    type: 'monster',
    _stats: { coreVersion: '12.331', systemId: 'ose' },
    system: {
      hp: { hd: hitPointDice(line.hd) ?? '1d8', value: hp, max: hp },
      ac: { value: ac, mod: 0 },
      aac: { value: BOTH_SCALES - ac, mod: 0 },
      thac0: { value: thac0, bba: BOTH_SCALES - thac0, mod: { melee: 0, missile: 0 } },
      saves: mapValues(saves, (value) => ({ value })),
      movement: { base: numbersIn(line.movement ?? null)[0] ?? 0 },
      initiative: { value: 0, mod: 0 },
      config: {},
      languages: { value: [] },
      spells: { enabled: false },
      details: {
        biography,
        alignment: '',
        xp: 0,
        morale: line.morale ?? 0,
        movement: line.movement ?? '',
        appearing: { d: '1', w: '1' },
        treasure: { table: '', type: '' },
      },
    },
    items: [
      ...weapons(line.attacks ?? ''),
      ...abilities.map((ability) => ({
        name: ability.name,
        type: 'ability',
        system: { description: `<p>${escape(ability.text)}</p>`, pattern: 'white' },
      })),
    ],
  }
}
