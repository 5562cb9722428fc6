import type { Sheet } from '@shared/campaign'
import { isDice, oneOf, rollTotal, someOf, type Random } from '@shared/base/dice'
import { newSheet, parseHitDice, pickOf, typedItems, type GenerateRequest, type Rules } from '@shared/rules'
import { kinds, powers } from './catalogues'
import { hitPointDice, monsterSaves, monsterThac0 } from '../d20-kit/monster'
import { readFields } from './sheet'

const BLOWS = ['touch', 'grasp', 'claw', 'buffet', 'bite', 'lash']
const DAMAGE_BY_THREE_HD = ['1d4', '1d6', '1d8', '1d10', '2d6']
const RESONANCES = ['grief', 'longing', 'celebration', 'guilt', 'silence', 'greed']

const speed = (feet: number): string => `${feet}’ (${feet / 3}’)`

function rollHitPoints(hd: string, random: Random): number | null {
  const dice = hitPointDice(hd)
  return dice && isDice(dice) ? Math.max(1, rollTotal(dice, random)) : null
}

export function generate({ kind, strength, locked }: GenerateRequest, random: Random, rules: Rules): Sheet {
  const entry = kinds.find(rules, kind)
  const hd = readFields(locked).hd ?? String(strength)
  const dice = parseHitDice(hd)?.dice ?? strength
  const band = Math.floor(dice / 3)
  const ac = Math.max(-2, random.int(6, 8) - band)
  const resonances = typedItems(entry?.resonance, /\n/)
  const usualPowers = entry?.powers.length ? entry.powers : powers.entries(rules).map((each) => pickOf(each))
  return newSheet(
    kind,
    readFields({
      hd,
      resonance: oneOf(random, resonances.length > 0 ? resonances : RESONANCES),
      chimera: entry?.chimera ?? false,
      ac: `${ac} [${19 - ac}]`,
      hp: rollHitPoints(hd, random),
      attacks: `${dice >= 6 ? 2 : 1} × ${oneOf(random, BLOWS)} (${DAMAGE_BY_THREE_HD[band] ?? '2d8'})`,
      thac0: monsterThac0(hd),
      saves: monsterSaves(dice)
        .map((save, index) => `${'DWPBS'[index]}${save}`)
        .join(' '),
      morale: random.int(7, 12),
      movement: speed(30 * random.int(3, 5)),
      flight: random.int(1, 4) === 1 ? speed(30 * random.int(5, 8)) : null,
      powers: someOf(random, usualPowers, 1 + band),
      ...locked,
    }),
  )
}
