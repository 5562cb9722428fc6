import { z } from 'zod'
import { blankInt, catalogue, field, freePick, orBlank, picksNamed, type BuiltIn } from '@shared/rules'

const NATURES = ['elemental', 'cognitive'] as const
type Nature = (typeof NATURES)[number]

const natureField = field.choice('Nature', orBlank(z.enum(NATURES)))

export const kinds = catalogue({
  id: 'osr.kinds',
  title: 'Kinds of spirit',
  noun: 'kind',
  fields: { nature: natureField },
  builtIn: {
    'Elemental spirit': {
      id: 'elemental',
      nature: 'elemental',
      description: 'A physical force with a mind. Good is whatever favours its element.',
    },
    'Cognitive spirit': {
      id: 'cognitive',
      nature: 'cognitive',
      description: 'An ideal that wants to spread: an angel to those who prize it, a demon to the rest.',
    },
  },
})

export const powers = catalogue({
  id: 'osr.powers',
  title: 'Powers of an Authority (house)',
  noun: 'power',
  fields: {},
  builtIn: {
    Smite: 'As an action, strikes with it for 2d6 damage; a save halves this.',
    Shape: 'Bends it freely, as a free-form wizard would.',
    Sense: 'Knows where it is, and how strong, within a mile.',
    Swell: 'Makes what there is of it grow twice as strong for an hour.',
    Quell: 'Stills it within 30 ft for an hour.',
    Shield: 'One creature takes no harm from it until the next dawn.',
    Question: 'Learns from it what happened here in the past day.',
    Passage: 'Steps from one instance of it to another within sight.',
    Blessing: 'A household or a field has its favour for a season.',
    Blight: 'One creature saves, or is dogged by it for a week.',
    Servant: 'Forms a 1 HD helper out of it, for one errand.',
    Mantle: 'Wears it so plainly that lesser foes check morale.',
  },
})

export const boons = catalogue({
  id: 'osr.boons',
  title: 'Boons',
  noun: 'boon',
  fields: {
    minutes: field.number('Hosting time that a use costs', blankInt(0, 1440), { unit: 'min' }),
    heals: field.flag('Heals by Magic Dice, and costs that time for each'),
  },
  builtIn: {
    'Superhuman Strength':
      'Carries twice as much, adds 1d6 to damage by STR, and manages feats that grow with rank.',
    'Superhuman Speed':
      'Acts before ordinary creatures, provokes no attacks by moving, and adds rank to pursuit.',
    'Superhuman Agility': 'A passed Dexterity save avoids all damage, and rank is added to acrobatics.',
    'Superhuman Endurance': 'Never tires, however long the work.',
    'Hardened Form':
      'A Damage Threshold equal to rank; at rank 1 or 2, that much less from each hit instead.',
    Agelessness: 'Grows no older, by time or by magic.',
    'Freedom from Mortal Needs': 'Goes without eating, drinking, breathing or rest.',
    Regeneration: {
      description:
        'At will, rolls Magic Dice and heals their sum, even Horrible Wounds. Each die costs 10 minutes of hosting.',
      minutes: 10,
      heals: true,
    },
    'Magic Resistance': 'Shrugs off magic, with one chance in ten for each rank.',
    Divination: 'Borrows the spirit’s sight, to scry its domain or glimpse what comes.',
    'Void Shroud': 'Rank is added to the DC of divining the medium or those nearby.',
    Shapeshifting: {
      description:
        'Changes shape for 1 Magic Die or more and 10 minutes of hosting, keeping the same scores. The shape sticks if the spirit leaves.',
      minutes: 10,
    },
  },
})

const SCALED_BOONS = new Map<string, (rank: number) => string>([
  [
    'superhuman speed',
    (rank) => `Acts before ordinary creatures, provokes no attacks by moving, and has +${rank} to pursuit.`,
  ],
  ['superhuman agility', (rank) => `A passed Dexterity save avoids all damage; +${rank} to acrobatics.`],
  [
    'hardened form',
    (rank) => (rank <= 2 ? `Takes ${rank} less from each hit.` : `Damage Threshold ${rank}.`),
  ],
  ['magic resistance', (rank) => `Shrugs off magic ${rank} in 10 times (${rank * 10}%).`],
  ['void shroud', (rank) => `+${rank} to the DC of divining the medium or those nearby.`],
])

/** What a boon does when it comes from a spirit of this rank. */
export const boonText = (boon: { baseId: string; description: string }, rank: number | null): string =>
  (rank !== null && SCALED_BOONS.get(boon.baseId)?.(rank)) || boon.description

const bonus = z.int().min(0).max(99).default(0)

export const circles = catalogue({
  id: 'osr.circles',
  title: 'Magic circles',
  noun: 'circle',
  fields: {
    dc: field.number('DC to build', bonus),
    trap: field.number('Bonus to trap', bonus),
    resist: field.number('Bonus against magic', bonus),
  },
  builtIn: {
    Simple: { dc: 5, trap: 1, resist: 1, description: 'One ring, drawn in salt, chalk or iron.' },
    Minor: { dc: 10, trap: 2, resist: 4, description: 'Two rings, with a token at each quarter.' },
    Major: {
      dc: 15,
      trap: 4,
      resist: 8,
      description: 'Three rings that honour the quarters, elements and stars, under a great sigil.',
    },
    Master: {
      dc: 15,
      trap: 6,
      resist: 12,
      description: 'Three rings or more, thick with charms. The GM raises its DC to suit the purpose.',
    },
  },
})

const DOMAIN_FIELDS = {
  nature: natureField,
  related: field.picks('Related Authorities'),
  boons: field.picks('Boons that suit it', { catalogue: boons.id }),
}

const domain = (nature: Nature, related: string[], granted: string[]): BuiltIn<typeof DOMAIN_FIELDS> => ({
  nature,
  description: `With rank, its Authority spreads to ${related.join(', ').toLowerCase()}.`,
  related: related.map((each) => freePick(each)),
  boons: picksNamed(...granted),
})

const STRENGTH = 'Superhuman Strength'
const SPEED = 'Superhuman Speed'
const AGILITY = 'Superhuman Agility'
const ENDURANCE = 'Superhuman Endurance'
const NEEDS = 'Freedom from Mortal Needs'

export const domains = catalogue({
  id: 'osr.domains',
  title: 'Elements and ideals (house)',
  noun: 'element or ideal',
  fields: DOMAIN_FIELDS,
  builtIn: {
    Fire: domain('elemental', ['Smoke', 'Ash', 'Forges', 'Drought'], [SPEED, STRENGTH, 'Regeneration']),
    Water: domain('elemental', ['Mist', 'Ice', 'Tides', 'Tears'], [AGILITY, 'Shapeshifting', NEEDS]),
    Earth: domain('elemental', ['Clay', 'Ore', 'Caves', 'Graves'], [STRENGTH, 'Hardened Form', ENDURANCE]),
    Air: domain('elemental', ['Breath', 'Echoes', 'Storms', 'Birds'], [SPEED, AGILITY, NEEDS]),
    Shadow: domain(
      'elemental',
      ['Dusk', 'Cold', 'Sleep', 'Moths'],
      ['Void Shroud', 'Shapeshifting', AGILITY],
    ),
    Wood: domain('elemental', ['Thorns', 'Sap', 'Seeds', 'Rot'], ['Regeneration', 'Agelessness', ENDURANCE]),
    Justice: domain('cognitive', ['Oaths', 'Scales', 'Chains', 'Debts'], ['Divination', 'Magic Resistance']),
    Wrath: domain('cognitive', ['Feuds', 'Blood', 'Boars', 'War'], [STRENGTH, ENDURANCE, 'Regeneration']),
    Peace: domain('cognitive', ['Truces', 'Doves', 'Silence', 'Rest'], ['Magic Resistance', NEEDS]),
    Pride: domain('cognitive', ['Mirrors', 'Crowns', 'Towers', 'Fame'], ['Agelessness', 'Hardened Form']),
    Curiosity: domain('cognitive', ['Keys', 'Cats', 'Maps', 'Riddles'], ['Divination', AGILITY, SPEED]),
    Deceit: domain('cognitive', ['Masks', 'Dice', 'Foxes', 'Rumour'], ['Shapeshifting', 'Void Shroud']),
  },
})
