import { z } from 'zod'
import { field, houseNumbers, houseTable, type Rules } from '@shared/rules'

const minutes = z.int().min(0).max(1_000_000)

export const flashbacks = houseTable({
  id: 'rip.flashbacks',
  title: 'Flashback',
  about: 'By the face that was repeated, and further down if a volatile die shows it.',
  heading: 'step',
  columns: {
    step: field.number('Step', z.int()),
    name: field.text('Flashback', { schema: z.string() }),
    forgets: field.flag('Forgets a prepared spell'),
    spellLock: field.number('That spell is locked for', minutes, { unit: 'min' }),
    castingLock: field.number('All casting is locked for', minutes, { unit: 'min' }),
  },
  defaults: [
    { step: 1, name: 'Disorientation', forgets: false, spellLock: 0, castingLock: 0 },
    { step: 2, name: 'A prepared spell is forgotten', forgets: true, spellLock: 0, castingLock: 0 },
    { step: 3, name: 'That spell is locked', forgets: false, spellLock: 180, castingLock: 0 },
    { step: 4, name: 'All casting is locked', forgets: false, spellLock: 0, castingLock: 60 },
    { step: 5, name: 'Blackout', forgets: false, spellLock: 0, castingLock: 10 },
    { step: 6, name: 'Physical harm', forgets: false, spellLock: 0, castingLock: 0 },
    { step: 7, name: 'Amnesia', forgets: false, spellLock: 0, castingLock: 0 },
  ],
})

export const durations = houseNumbers({
  id: 'rip.durations',
  title: 'How long magic lasts',
  about: 'The book says that enchantments last longer in high mana, and concentration only some minutes.',
  values: {
    low: ['Percentage of the usual time at mana 1', 50],
    high: ['Percentage of the usual time at mana 3', 200],
    veryHigh: ['Percentage of the usual time at mana 4', 400],
    concentration: ['Minutes that concentration can be kept up', 10],
    decay: ['Spells or consumables lost in a day without upkeep', 1],
  },
})

export const reserveTimes = houseNumbers({
  id: 'rip.reserve',
  title: 'Preparing and upkeep',
  about: 'The book gives 10 to 20 minutes to prepare a spell, and about 30 a day for upkeep.',
  values: {
    basic: ['Minutes to prepare a basic spell', 10],
    advanced: ['Minutes to prepare an advanced spell', 15],
    master: ['Minutes to prepare a master spell', 20],
    upkeep: ['Minutes of upkeep each day', 30],
    dedication: ['Further minutes for each point of dedication', 5],
  },
})

export const castingNumbers = houseNumbers({
  id: 'rip.casting',
  title: 'Sixes, volatile dice and strain',
  about: 'The book has each of these, and gives figures for none.',
  values: {
    four: ['A 4 on the second roll adds', 1, 9],
    five: ['A 5 on the second roll adds', 2, 9],
    six: ['Another 6 is rolled again, and adds', 3, 9],
    volatile: ['Steps by which a volatile die worsens flashback', 1, 6],
    strain: ['Penalty on an innate power one level too high', 2, 9],
  },
})

/** What each face of a second roll adds to a 6. */
export const extensions = (rules: Rules): number[] => [
  0,
  0,
  0,
  ...(['four', 'five', 'six'] as const).map((face) => castingNumbers.get(rules, face)),
]

export const groundMana = houseNumbers({
  id: 'rip.ground',
  title: 'Mana on holy ground and in places of power',
  about: 'These come before terrain, and after a level that the GM has set.',
  values: {
    holyNecromantic: ['Necromantic mana on holy ground', 1, 4],
    sunlitNecromantic: ['Necromantic mana in bright sunlight', 1, 4],
    holyShamanic: ['Shamanic mana on holy ground', 1, 4],
    sacredShamanic: ['Shamanic mana in a place of power', 3, 4],
    grove: ['Druidic mana in a sacred grove', 4, 4],
  },
})
