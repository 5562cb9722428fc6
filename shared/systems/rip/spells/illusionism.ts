import { MOMENTS, SOME_MINUTES, spellsOf } from './spell'

export const ILLUSIONISM = spellsOf('illusionism', {
  basic: {
    'Brief Illusion': [
      'invocation, power 1',
      'A crude, fleeting image, enough to startle.',
      'Casts no shadow.',
    ],
    'Cover of Ignorance': [
      'invocation 10 s, power 1',
      'People take no interest in the caster, unless already watching or on guard.',
      'Children under seven are not fooled.',
      'concentration',
    ],
    Levitate: [
      'invocation, power 2',
      'The caster drifts slowly through the air.',
      'Ends if the caster laughs.',
      'concentration',
    ],
    Light: [
      'invocation, power 1',
      'A pale glow on a thing or place. Magic worked nearby, above all necromancy, wears it out sooner.',
      'Dims when someone nearby is asleep.',
      30,
    ],
    'Mirror Image': [
      'invocation, power 2',
      'Two silent doubles, or more with power, each as likely to be attacked as the caster. A touch bursts one.',
      'The doubles are left-handed.',
      MOMENTS,
    ],
    Suggest: [
      'invocation, power 1',
      'A weak-willed listener does as told. It is far harder in a fight.',
      'Must be put as a question.',
    ],
  },
  advanced: {
    'Illusionary Appearance': [
      'invocation 10 s, power 1',
      'The caster seems to be someone else, though the wary or strong-willed may see through it.',
      'Still water shows the truth.',
      'concentration',
    ],
    Invisibility: [
      'invocation 10 s, power 2',
      'The target fades to a ripple and stands partly in the spirit world, seeing its dwellers and seen by them.',
      'Broken by answering to one’s name.',
      'concentration',
    ],
    'Phantasmal Foe': [
      'invocation, power 2',
      'The target must face its own worst fear, or risk stupor or a stopped heart. The mindless are immune.',
      'Flees from a lullaby.',
      SOME_MINUTES,
    ],
    'Safe Haven': [
      'ritual 5 min, power 2',
      'Passers-by overlook a place unless they are seeking it. More power gives hours or days.',
      'Fails once a fire is lit inside.',
      30,
    ],
    'Wall of Will': [
      'ritual 5 min, power 2',
      'An unseen line that takes resolve to cross. Failing makes the next try harder, and crossing makes it easier.',
      'Yields to anyone walking backwards.',
      30,
    ],
  },
  master: {
    'Dreams of Unwary': [
      'ritual 15 min, power 2',
      'Enters and steers a sleeper’s dreams, which can be made real enough to wound.',
      'A knife under the pillow bars the way.',
    ],
    'Mind Probe': [
      'invocation 10 s, power 2+',
      'Reads thoughts and, with care, memories. With effort it forces words and deeds, and hurts the subject.',
      'The subject learns one of the caster’s secrets.',
    ],
    'Major Ward': [
      'ritual 15 min, power 3',
      'Nothing living, dead or magical may cross or strike through it. Needs primal magic at expert level.',
      'Opens to whoever is invited three times.',
      30,
    ],
  },
})
