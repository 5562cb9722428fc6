import { mapValues } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import { rollTotal, type Random } from '@shared/base/dice'
import { newSheet, type Calling, type MortalSheetRequest } from '@shared/rules'
import { baseOf, mortalSheet, SKILL_KEYS, type Skill } from './profile'
import type { CultRank } from './ranks'

const HUMAN = { str: '3d6', con: '3d6', siz: '2d6+6', dex: '3d6', int: '2d6+6', pow: '3d6', cha: '3d6' }

/** The cult rank at each strength, and the skills that the calling practises. */
const TRAINING: Record<Calling, { ranks: CultRank[]; skills: Skill[] }> = {
  villager: { ranks: [], skills: ['endurance', 'perception'] },
  priest: { ranks: [], skills: ['willpower', 'influence', 'insight'] },
  'rival shaman': {
    ranks: ['Spirit Worshipper', 'Shaman', 'High Shaman'],
    skills: ['willpower', 'trance', 'binding'],
  },
  medium: { ranks: ['Follower', 'Spirit Worshipper', 'Spirit Worshipper'], skills: ['insight', 'trance'] },
}

export function generate({ calling, strength, locked }: MortalSheetRequest, random: Random): Sheet {
  const { ranks, skills } = TRAINING[calling]
  const isTaught = (locked.trance ?? locked.binding ?? null) !== null
  const untrained = mortalSheet.read({
    ...mapValues(HUMAN, (dice) => rollTotal(dice, random)),
    rank: ranks[strength - 1] ?? (isTaught ? 'Follower' : null),
    ...locked,
  })
  const learnt = SKILL_KEYS.filter((key) => untrained.rank || (key !== 'trance' && key !== 'binding')).map(
    (key) => {
      const practice = (skills.includes(key) ? 20 : 5) * strength + random.int(0, 10)
      return [key, (baseOf(untrained, key).value ?? 0) + practice]
    },
  )
  return newSheet('', { ...untrained, ...Object.fromEntries(learnt), ...locked })
}
