import { z } from 'zod'
import { catalogue, emptyByDefault, field, offByDefault, type Entry, type ValuesOf } from '@shared/rules'
import { figuresField } from '../figures'

const fields = {
  figures: figuresField,
  minIntensity: field.number('Least Intensity', z.int().min(0).default(0)),
  examples: field.text('May apply to', { ...emptyByDefault, hint: 'A list for the generator to draw from.' }),
  totemic: field.flag('Applies to the spirit’s own species', offByDefault),
}
export type Ability = Entry<ValuesOf<typeof fields>>

export const abilities = catalogue({
  id: 'mythras.abilities',
  title: 'Spirit abilities',
  noun: 'ability',
  generic: ['healing'],
  fields,
  builtIn: {
    Animate: {
      description: 'Wears a mass of lifeless matter as a body, and moves it as an elemental would.',
      figures: 'Size: 2×Intensity m³',
      minIntensity: 1,
      examples: 'earth, air, fire, water, darkness',
    },
    'Animate dead flesh': {
      description: 'Raises a corpse as one of the undead, stronger and hardier than it was in life.',
      figures: 'STR and CON bonus: 3×Intensity; Largest SIZ: POW',
    },
    Autonomy: 'Can stray any distance from its binding or master, to scout or carry word.',
    Bless: {
      description: 'Improves an attribute or skill of its master, to twice the original at most.',
      minIntensity: 1,
    },
    Cannibalistic:
      'Feeds on the spirits it wounds, regaining the Magic Points they lose, up to its own full total.',
    Comprehension: { description: 'Its master can talk with the creatures it stands for.', totemic: true },
    Conjugate: 'Shares its master’s thoughts at any distance, and across both worlds.',
    Covert: {
      description: 'Hides from magical and spiritual sight, with Stealth against the watcher’s Perception.',
      figures: 'Stealth: 50+INT+CHA%',
    },
    Curse: {
      description: 'Weakens a victim for as long as it holds them in passive or covert possession.',
      minIntensity: 1,
    },
    Deadly: 'May dissipate a foe it has defeated, or sunder a soul from its body (house ruling).',
    Demesne: {
      description:
        'Rules some part of its surroundings. Defying it takes an opposed roll against its Willpower.',
      figures: 'Range: 100×POW m',
    },
    Discorporate: {
      description:
        'While unbound, pulls a mortal’s soul into the Spirit World. One who resists with Willpower is safe from it for a day.',
      figures: 'Discorporate: 50+POW+INT%',
    },
    Disease: {
      description:
        'Infects a foe when its attack wins a level of success. An Endurance roll sets the pace of the illness, which only magic ends.',
      minIntensity: 1,
    },
    Domination: {
      description: 'Nearby animals of its kind obey it.',
      figures: 'Range: POW m',
      totemic: true,
    },
    Endowment: {
      description: 'Lends its master a sense, gait or defence that belongs to its totem.',
      examples: 'Camouflaged, Earth Sense, Venomous, Regeneration, Hold Breath, Cold Resistance, Life Sense',
    },
    Eternal: 'Recurring: it comes back after being dissipated.',
    Glamour: {
      description: 'Puts illusions into the minds of those nearby.',
      figures: 'Range: POW m; Senses: Intensity; Magnitude: 2×Intensity',
      minIntensity: 1,
    },
    Healing: {
      description:
        'Cures disease conditions up to its own Intensity, and mends wounds at a Magic Point for each Hit Point. Lost limbs stay lost.',
      figures: 'Cures Intensity: Intensity',
    },
    Mana: 'Its master may draw on its Magic Points, for spells or in spirit combat.',
    Manifestation: 'Steps between the worlds with one Action. On the far side, no bodily foe can touch it.',
    Miasma: {
      description:
        'Spreads dread. Whoever cannot block it must beat the spirit’s Willpower with their own, or run.',
      figures: 'Range: POW m; Magnitude: 2×Intensity',
      minIntensity: 1,
    },
    Passion: { description: 'Floods whoever it possesses with one emotion or disorder.', minIntensity: 1 },
    Perceptive: {
      description:
        'Spots nearby possessors, bound spirits, borrowed shapes and illusions, opposed by the skill that hides them.',
      figures: 'Perceive Unseen: 50+POW+INT%',
    },
    Persistent: 'No spell can dismiss it, though magic and spirit combat still hurt it.',
    Puppeteer: 'Works the body that it possesses, whether to guard it or to steal it.',
    Sagacity: {
      description: 'Is a master of one skill that suits its nature.',
      figures: 'Sagacity: 100+2×INT%',
      examples:
        'Genealogy, Herb Lore, Track, Oratory, Navigation, Smithing, Weather Lore, Law, Spear and Shield, Midwifery, Survival, Sing',
    },
    Shapechange: {
      description: 'Its master can take the form of the totem animal.',
      minIntensity: 1,
      totemic: true,
    },
    Spellcasting: {
      description: 'Casts its spells for a summoner, or teaches them to whoever holds its fetish.',
      figures: 'Casting: 50+POW+CHA%',
      examples:
        'Befuddle, Curse, Disruption, Demoralise, Chill, Extinguish, Ignite, Light, Heal, Calm, Find, Glue, Lock, Dullblade, Bladesharp, Darkness, Protection, Slow, Sleep, Mimic, Breath, Dry, Repair, Voice',
    },
    Subjugate: {
      description:
        'Keeps weaker spirits as vassals. Each ties up its Intensity in Magic Points, and all go free if it falls to none.',
      minIntensity: 1,
    },
    Telekinesis: {
      description: 'Moves solid things without touching them.',
      figures: 'Range: POW m; STR: Intensity',
      minIntensity: 1,
    },
    Warding: {
      description:
        'Blocks hostile spells of up to this Magnitude from what it guards, without dispelling them.',
      figures: 'Magnitude: 2×Intensity',
      minIntensity: 1,
    },
    Wither:
      'Deals its Spirit Damage to living flesh. Mundane armour and parries are useless: evade it or run.',
  },
})
