import { z } from 'zod'
import { catalogue, emptyByDefault, field, offByDefault, type Entry, type ValuesOf } from '@shared/rules'

const atLeastOne = z.int().min(1).default(1)

const EFFECT_FIELDS = {
  amount: field.number('Changes by', atLeastOne),
  per: field.number('For each full Intensity of', atLeastOne),
  unit: field.text('Counted in', { ...emptyByDefault, hint: 'Such as “step”. Leave it blank for points.' }),
}
export type Effect = Entry<ValuesOf<typeof EFFECT_FIELDS>>

export const effects = catalogue({
  id: 'mythras.effects',
  title: 'Curses and blessings',
  noun: 'effect',
  fields: EFFECT_FIELDS,
  builtIn: [
    { name: 'Action Points', per: 3, description: 'With none left, a victim is helpless.' },
    { name: 'Armour Points', description: 'A curse eats natural armour, and spares what is worn.' },
    { name: 'Damage Modifier', unit: 'step', description: 'It can fall below zero.' },
    {
      name: 'Experience Modifier',
      per: 2,
      description: 'With no Experience Rolls left, skills stop growing.',
    },
    { name: 'Healing Rate', per: 2, description: 'At zero, only magic closes wounds.' },
    { name: 'Hit Points', description: 'A location brought to zero counts as seriously wounded.' },
    { name: 'Initiative Bonus', amount: 2, description: 'It can fall below zero.' },
    { name: 'Luck Points', per: 2, description: 'Fortune turns.' },
    { name: 'Movement Rate', description: 'At zero, a victim can only just crawl.' },
    {
      name: 'Skill',
      per: 2,
      unit: 'grade',
      description: 'A skill pushed to Hopeless is lost for the while.',
    },
  ],
})

export const effectSize = ({ amount, per }: Effect, intensity: number): number =>
  amount * Math.floor(intensity / per)

const costed = (
  rows: [string, number, string][],
): { name: string; intensity: number; description: string }[] =>
  rows.map(([name, intensity, description]) => ({ name, intensity, description }))

const LASTING = ['Blindness', 'Deafness', 'Dumbness', 'Maiming', 'Death']

export const conditions = catalogue({
  id: 'mythras.conditions',
  title: 'Disease conditions',
  noun: 'condition',
  fields: {
    intensity: field.number('Cost in Intensity', atLeastOne),
    lasting: field.flag('Strikes once, and lasts', offByDefault),
  },
  builtIn: costed([
    ['Confusion', 1, 'Thought, speech and spells go astray.'],
    ['Contagious', 1, 'The illness passes to others.'],
    ['Exhaustion', 1, 'Fatigue builds and rest does little.'],
    ['Fever', 1, 'Sweats and chills make every task harder.'],
    ['Hallucination', 1, 'The victim sees and hears what is not there.'],
    ['Nausea', 1, 'Food will not stay down.'],
    ['Sapping', 1, 'Magical strength drains away.'],
    ['Blindness', 2, 'Sight fails.'],
    ['Deafness', 2, 'Hearing fails.'],
    ['Dumbness', 2, 'The voice fails.'],
    ['Maiming', 2, 'Flesh wastes, and does not grow back.'],
    ['Mania', 2, 'A compulsion takes hold.'],
    ['Agony', 3, 'Pain drowns out action.'],
    ['Bleeding', 3, 'Blood is lost, within or without.'],
    ['Paralysis', 3, 'The limbs will not answer.'],
    ['Unconsciousness', 3, 'The victim cannot be woken.'],
    ['Asphyxiation', 4, 'Breath stops.'],
    ['Death', 4, 'The victim dies.'],
  ]).map((condition) => ({ ...condition, lasting: LASTING.includes(condition.name) })),
})

export const passions = catalogue({
  id: 'mythras.passions',
  title: 'Passions and disorders',
  noun: 'passion',
  fields: { intensity: field.number('Least Intensity', atLeastOne) },
  builtIn: costed([
    ['Amnesia', 1, 'The host keeps every skill, but will never recall the time spent possessed.'],
    [
      'Confusion',
      2,
      'Under stress, the spirit’s Willpower opposes each skill roll. A host who loses does the wrong thing.',
    ],
    ['Deceit', 1, 'The host must lie and thieve, and may cover it with Deceit or Conceal.'],
    ['Fear', 2, 'The host is demoralised by something that belongs to the spirit’s tradition.'],
    ['Greed', 1, 'Each brush with the thing desired starts a ruinous binge of 1d3 hours.'],
    ['Grief', 3, 'To parry, evade or resist, the host swaps the digits of the roll whenever that is worse.'],
    ['Hate', 2, 'An old dislike swells into cruelty, given a private chance.'],
    [
      'Love',
      1,
      'The host dotes on the first likely partner seen, with a passion equal to the spirit’s Willpower.',
    ],
    [
      'Madness',
      2,
      'When the spirit’s Willpower beats a skill roll under stress, the host raves for 1d3 × 10 minutes.',
    ],
    [
      'Violence',
      3,
      'Any challenge starts a rampage, unless the host wins a contest of Willpower. It ends with the host’s strength, or the victims.',
    ],
  ]),
})
