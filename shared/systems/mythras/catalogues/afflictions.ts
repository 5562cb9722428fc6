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
  builtIn: {
    'Action Points': { per: 3, description: 'With none left, a victim is helpless.' },
    'Armour Points': 'A curse eats natural armour, and spares what is worn.',
    'Damage Modifier': { unit: 'step', description: 'It can fall below zero.' },
    'Experience Modifier': { per: 2, description: 'With no Experience Rolls left, skills stop growing.' },
    'Healing Rate': { per: 2, description: 'At zero, only magic closes wounds.' },
    'Hit Points': 'A location brought to zero counts as seriously wounded.',
    'Initiative Bonus': { amount: 2, description: 'It can fall below zero.' },
    'Luck Points': { per: 2, description: 'Fortune turns.' },
    'Movement Rate': 'At zero, a victim can only just crawl.',
    Skill: { per: 2, unit: 'grade', description: 'A skill pushed to Hopeless is lost for the while.' },
  },
})

export const effectSize = ({ amount, per }: Effect, intensity: number): number =>
  amount * Math.floor(intensity / per)

export const conditions = catalogue({
  id: 'mythras.conditions',
  title: 'Disease conditions',
  noun: 'condition',
  fields: {
    intensity: field.number('Cost in Intensity', atLeastOne),
    lasting: field.flag('Strikes once, and lasts', offByDefault),
  },
  builtIn: {
    Confusion: { intensity: 1, description: 'Thought, speech and spells go astray.' },
    Contagious: { intensity: 1, description: 'The illness passes to others.' },
    Exhaustion: { intensity: 1, description: 'Fatigue builds and rest does little.' },
    Fever: { intensity: 1, description: 'Sweats and chills make every task harder.' },
    Hallucination: { intensity: 1, description: 'The victim sees and hears what is not there.' },
    Nausea: { intensity: 1, description: 'Food will not stay down.' },
    Sapping: { intensity: 1, description: 'Magical strength drains away.' },
    Blindness: { intensity: 2, lasting: true, description: 'Sight fails.' },
    Deafness: { intensity: 2, lasting: true, description: 'Hearing fails.' },
    Dumbness: { intensity: 2, lasting: true, description: 'The voice fails.' },
    Maiming: { intensity: 2, lasting: true, description: 'Flesh wastes, and does not grow back.' },
    Mania: { intensity: 2, description: 'A compulsion takes hold.' },
    Agony: { intensity: 3, description: 'Pain drowns out action.' },
    Bleeding: { intensity: 3, description: 'Blood is lost, within or without.' },
    Paralysis: { intensity: 3, description: 'The limbs will not answer.' },
    Unconsciousness: { intensity: 3, description: 'The victim cannot be woken.' },
    Asphyxiation: { intensity: 4, description: 'Breath stops.' },
    Death: { intensity: 4, lasting: true, description: 'The victim dies.' },
  },
})

export const passions = catalogue({
  id: 'mythras.passions',
  title: 'Passions and disorders',
  noun: 'passion',
  fields: { intensity: field.number('Least Intensity', atLeastOne) },
  builtIn: {
    Amnesia: 'The host keeps every skill, but will never recall the time spent possessed.',
    Confusion: {
      intensity: 2,
      description:
        'Under stress, the spirit’s Willpower opposes each skill roll. A host who loses does the wrong thing.',
    },
    Deceit: 'The host must lie and thieve, and may cover it with Deceit or Conceal.',
    Fear: {
      intensity: 2,
      description: 'The host is demoralised by something that belongs to the spirit’s tradition.',
    },
    Greed: 'Each brush with the thing desired starts a ruinous binge of 1d3 hours.',
    Grief: {
      intensity: 3,
      description: 'To parry, evade or resist, the host swaps the digits of the roll whenever that is worse.',
    },
    Hate: { intensity: 2, description: 'An old dislike swells into cruelty, given a private chance.' },
    Love: 'The host dotes on the first likely partner seen, with a passion equal to the spirit’s Willpower.',
    Madness: {
      intensity: 2,
      description:
        'When the spirit’s Willpower beats a skill roll under stress, the host raves for 1d3 × 10 minutes.',
    },
    Violence: {
      intensity: 3,
      description:
        'Any challenge starts a rampage, unless the host wins a contest of Willpower. It ends with the host’s strength, or the victims.',
    },
  },
})
