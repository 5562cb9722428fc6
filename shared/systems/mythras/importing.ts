import type { ImportRules, PastedLabel } from '@shared/rules'
import { encounterGenerator } from './encounter-generator'
import { BODY } from './fields'

const BODY_INITIATIVE = { key: 'bodyInitiative', label: 'Initiative in the body' }

export const importing: ImportRules = {
  keyStat: { key: 'pow', precedence: 1 },
  otherNames: ['Mythras Imperative', 'RuneQuest 6', 'RQ 6'],
  mortalFigures: {
    'Action Points': { key: 'bodyActionPoints', label: 'Action Points in the body' },
    'Initiative Bonus': BODY_INITIATIVE,
    Initiative: BODY_INITIATIVE,
  },
  pasted: {
    labels: [
      ...['pow', 'int', 'ins', 'cha', ...BODY].map((key): PastedLabel => [key, 'number', key.toUpperCase()]),
      ['intensity', 'number', 'Intensity'],
      ['actionPoints', 'number', 'Action Points'],
      ['initiative', 'number', 'Initiative Bonus', 'Initiative'],
      ['magicPoints', 'number', 'Magic Points', 'MP'],
      ['spectralCombat', 'number', 'Spectral Combat'],
      ['willpower', 'number', 'Willpower'],
      ['spiritDamage', 'dice', 'Spirit Damage'],
    ],
    subtitle: /\b(?:Intensity|POW)\b/i,
    recognises: (has) => has('pow') && has('spectralCombat', 'ins', 'intensity', 'actionPoints'),
    // Whoever has a body has CHA too.
    isForeign: (has) => has(...BODY) && !has('cha'),
  },
  creatureFormats: [encounterGenerator],
}
