import type { ImportRules } from '@shared/rules'

export const importing: ImportRules = {
  keyStat: { key: 'pow', precedence: 1 },
  otherNames: ['RQ', 'RQG', 'RQ Glorantha', 'RuneQuest Glorantha', 'RuneQuest: Roleplaying in Glorantha'],
  pasted: {
    labels: [
      ['pow', 'number', 'POW'],
      ['int', 'number', 'INT'],
      ['cha', 'number', 'CHA'],
      ['magicPoints', 'number', 'Magic Points', 'MP'],
      ['spiritCombat', 'number', 'Spirit Combat'],
      ['spiritDamage', 'dice', 'Spirit Combat Damage', 'Spirit Damage'],
      ['runes', 'line', 'Runes'],
    ],
    subtitle: /\bPOW\b/i,
    recognises: (has, subtitle) =>
      has('pow') && (has('spiritCombat', 'runes') || /runequest/i.test(subtitle)),
    keys: { movement: 'move' },
  },
}
