import { z } from 'zod'
import { catalogue, field } from '@shared/rules'

/** Ids are the keys of a zone's `mana`. */
export const MANA_SOURCES = [
  { id: 'flowing', name: 'Flowing mana' },
  { id: 'druidic', name: 'Druidic mana' },
  { id: 'shamanic', name: 'Shamanic mana' },
  { id: 'necromantic', name: 'Necromantic mana' },
] as const
export type ManaSource = (typeof MANA_SOURCES)[number]['id']

export const paths = catalogue({
  id: 'rip.paths',
  title: 'Paths of magic',
  noun: 'path',
  fields: {
    source: field.choice('Draws on', z.enum(MANA_SOURCES.map(({ id }) => id)).default('flowing'), {
      options: MANA_SOURCES.map(({ id, name }) => ({ value: id, label: name })),
    }),
    focus: field.text('Usual focus'),
    words: field.text('Its words are'),
    endsAtSunrise: field.flag('Its spells end at sunrise'),
  },
  builtIn: {
    Primal: {
      description: 'Handles raw mana itself: countering spells, and making or unmaking enchantments.',
      focus: 'a staff',
      words: 'declaimed',
    },
    Sorcery: {
      description: 'The schooled magic of fire, ice and far places, worked by elementalists and conjurers.',
      focus: 'a staff, wand or book',
      words: 'declaimed',
    },
    Illusionism: {
      description: 'The quiet magic of phantasms and other people’s minds.',
      focus: 'a bracelet or wand',
      words: 'whispered',
    },
    Druidic: {
      description: 'Borrows from living things and reshapes them. A defiler takes without asking.',
      source: 'druidic',
      focus: 'a staff',
      words: 'murmured like a hymn',
    },
    Shamanic: {
      description: 'Gets everything done through spirits. Those who favour curses are called witches.',
      source: 'shamanic',
      focus: 'a staff or a rattling necklace',
      words: 'sung low',
    },
    Necromancy: {
      description: 'Quick, forbidden power over the dead, which daylight undoes.',
      source: 'necromantic',
      focus: 'a staff or a skull',
      words: 'spoken in a dark tongue',
      endsAtSunrise: true,
    },
  },
})
