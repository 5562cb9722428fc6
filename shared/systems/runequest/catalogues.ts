import { mapValues } from 'es-toolkit'
import { z } from 'zod'
import { blankInt, catalogue, field, orBlank, picksNamed } from '@shared/rules'
import { characteristicDice } from './house'

export const powers = catalogue({
  id: 'runequest.powers',
  title: 'Spirit powers',
  noun: 'power',
  generic: ['curse', 'healing'],
  fields: {},
  builtIn: {
    'Active Possession':
      'Takes over the body of a foe brought to 0 magic points, whether to revel in it, neglect it or pose as its owner.',
    'Affect Environment': 'Its coming is felt in the weather, a smell, a noise or a trick of the senses.',
    'Covert Possession':
      'Hides inside a foe brought to 0 magic points, who stays in control and may never know.',
    Curse: 'Brings one particular kind of misfortune, often only on its own ground.',
    Healing:
      'An hour of its care mends damage up to its magic points. Each patient benefits once in 24 hours.',
    'Rune Magic': 'Has 1D6 Rune points or more, belonging to one of its Runes.',
    'Spirit Magic': 'Knows as many points of spirit magic as it has CHA.',
    'Spirit Weapon': 'Fights at POW × 5% with a half-real weapon that takes hit points or magic points.',
  },
})

const RUNE_FAMILIES = ['element', 'power', 'form', 'condition'] as const

const family = (
  kind: (typeof RUNE_FAMILIES)[number],
  meanings: Record<string, string>,
): Record<string, { description: string; family: typeof kind }> =>
  mapValues(meanings, (description) => ({ description, family: kind }))

export const runes = catalogue({
  id: 'runequest.runes',
  title: 'Runes',
  noun: 'Rune',
  fields: { family: field.choice('Family', orBlank(z.enum(RUNE_FAMILIES))) },
  builtIn: {
    ...family('form', {
      Spirit: 'Shared by everything that lives without a body.',
      Beast: 'It may wear the shape of one animal.',
      Plant: 'It belongs to something that grows.',
      Man: 'It is, or once was, a person.',
      Chaos: 'It is tainted, and probably bears a Chaotic feature.',
    }),
    ...family('element', {
      Air: 'Wind, breath and storm.',
      Darkness: 'Cold, hunger and the deep places.',
      Earth: 'Soil, stone and what they bear.',
      Fire: 'Flame, light and the sky.',
      Water: 'Rivers, rain and the sea.',
      Moon: 'Cycles, glamour and madness.',
    }),
    ...family('power', {
      Harmony: 'Making whole.',
      Disorder: 'Breaking and mischief.',
      Fertility: 'Life and increase.',
      Death: 'Severing and endings.',
      Stasis: 'Standing firm.',
      Movement: 'Travel and change.',
      Truth: 'Things as they are.',
      Illusion: 'Things as they seem.',
    }),
  },
})

export const diseases = catalogue({
  id: 'runequest.diseases',
  title: 'Diseases (house)',
  noun: 'disease',
  fields: {},
  builtIn: {
    'Brain Fever': 'A burning head that eats away INT.',
    'Creeping Chills': 'A cold in the bones that eats away CON.',
    Shakes: 'A palsy that eats away DEX.',
    'Soul Waste': 'A listlessness that eats away POW.',
    'Wasting Disease': 'A thinning of the flesh that eats away STR.',
  },
})

const ROLES = ['disease', 'ghost', 'guardian', 'elemental'] as const

export const kinds = catalogue({
  id: 'runequest.kinds',
  title: 'Kinds of spirit',
  noun: 'kind',
  fields: {
    role: field.choice('Follows the rules for', orBlank(z.enum(ROLES))),
    skill: field.number('Spirit Combat', blankInt(1, 999), { unit: '%', hint: 'Blank means POW × 5.' }),
    pow: field.dice('POW', orBlank(characteristicDice), { hint: 'Blank rolls by strength.' }),
    int: field.dice('INT', orBlank(characteristicDice)),
    cha: field.dice('CHA', orBlank(characteristicDice)),
    noCha: field.flag('Has no CHA'),
    sentient: field.flag('Always has INT'),
    tied: field.flag('Tied to a place or thing'),
    runes: field.picks('Runes', { catalogue: runes.id }),
    powers: field.picks('Usual powers', { catalogue: powers.id }),
  },
  builtIn: {
    'Disembodied spirit': {
      id: 'disembodied',
      description: 'One of the countless wanderers of the Spirit World.',
    },
    'Animal spirit': {
      id: 'animal',
      description: 'The spirit of one beast, or of all its kind.',
      runes: picksNamed('Beast'),
      powers: picksNamed('Spirit Weapon', 'Active Possession', 'Spirit Magic', 'Affect Environment'),
    },
    'Plant spirit': {
      id: 'plant',
      description: 'Slow, rooted and seldom a fighter.',
      runes: picksNamed('Plant'),
      powers: picksNamed('Healing', 'Affect Environment', 'Curse', 'Spirit Magic'),
    },
    'Landscape spirit': {
      id: 'landscape',
      description: 'The spirit of a boulder, a hill or a spring.',
      runes: picksNamed('Stasis'),
      powers: picksNamed('Affect Environment', 'Curse', 'Rune Magic', 'Spirit Magic'),
    },
    Elemental: {
      description: 'Carries the Rune of its element, which also sets its speed.',
      role: 'elemental',
      powers: picksNamed('Affect Environment', 'Spirit Weapon', 'Rune Magic'),
    },
    'Healing spirit': {
      id: 'healing',
      description: 'Drawn to hurts, and able to mend them.',
      runes: picksNamed('Harmony'),
      powers: picksNamed('Healing'),
    },
    'Disease spirit': {
      id: 'disease',
      description: 'A servant of the Mother of Disease, which infects those it beats in spirit combat.',
      role: 'disease',
      skill: 75,
      pow: '3D6+6',
      noCha: true,
      runes: picksNamed('Death'),
    },
    Ghost: {
      description: 'One of the unquiet dead, held to a site or an object, and usually spiteful.',
      role: 'ghost',
      skill: 70,
      pow: '4D6',
      int: '2D6+6',
      cha: '3D6',
      sentient: true,
      tied: true,
      runes: picksNamed('Man'),
      powers: picksNamed('Affect Environment', 'Spirit Magic', 'Rune Magic', 'Curse', 'Spirit Weapon'),
    },
    'Guardian spirit': {
      id: 'guardian',
      description: 'Set to watch one place or treasure. It fights intruders and cannot be bound.',
      role: 'guardian',
      tied: true,
      powers: picksNamed('Spirit Weapon', 'Affect Environment', 'Spirit Magic', 'Rune Magic', 'Curse'),
    },
    'Genius loci': {
      description: 'The spirit of a grove, a landform or a community, which it cannot choose to leave.',
      tied: true,
      sentient: true,
      powers: picksNamed('Affect Environment', 'Curse', 'Healing', 'Rune Magic', 'Spirit Magic'),
    },
  },
})
