import { SOME_HOURS, SOME_MINUTES, spellsOf } from './spell'

export const SHAMANIC = spellsOf('shamanic', {
  basic: {
    'Banish Spirit': [
      'invocation, power 1+',
      'Sends a materialised or possessing spirit home. Power 1 moves only the weak, and the strong resist.',
      'A door or window must stand open.',
    ],
    'Call Spirits': [
      'ritual 5+ min, power 1',
      'Invites nearby spirits of one type. Small ones come, great ones seldom, and sometimes the wrong one. Check every 5 minutes.',
      'None comes to a caller who has counted money that day.',
    ],
    Curse: [
      'invocation 10–20 s, power 2',
      'Blindness, dumbness, pain, sleep, fever or rash, on one who hears, understands and is overcome. With something stolen from them it is easier, and stays.',
      'Lifts if the victim thanks the shaman.',
      SOME_MINUTES,
    ],
    'Invoke Totem': [
      'invocation, power 2',
      'Wakes the target’s totem animal, usually for +1 to a fitting attribute.',
      'The target must not have harmed that animal this year.',
      SOME_MINUTES,
    ],
    'Spirit Sight': [
      'invocation, power 1',
      'The shaman’s pupils vanish, and they see and stand in both worlds. Other spells can still be cast.',
      'Ends with a sneeze.',
      'concentration',
    ],
    'Visions Beyond': [
      'ritual 15 min, power 2',
      'Smoke or a cauldron shows things past, present or to come, touching the watchers or the place.',
      'One detail is always reversed.',
    ],
    'Ward Against Spirits': [
      'ritual 5 min, power 1+',
      'A ring that bars the spirits it was marked for, until broken. More power stops stronger ones.',
      'A spirit refused three times may enter.',
      SOME_HOURS,
    ],
  },
  advanced: {
    'Bind Spirit': [
      'ritual 15 min, power 1+',
      'Puts a spirit that is present, willing or forced, into an item. The strong want payment, and some cannot be held.',
      'The item must have a hole through it.',
    ],
    'Brew Potion': [
      'ritual 60+ min, power 1+',
      'Boils a curse or hex into a drink. Further doses are quicker.',
      'Must be stirred against the sun.',
      'consumable',
    ],
    Hold: [
      'invocation, power 3',
      'A gaze freezes one whose strength and will are overcome. They may struggle free, more easily if the shaman moves; shut eyes and ears prevent it.',
      'Broken if a bird flies between them.',
      'concentration',
    ],
    'Spirit Hide': [
      'invocation 10 s, power 2',
      'For some minutes, lesser spirits overlook the shaman and companions who keep quiet.',
      'Everyone hidden must have ash on their brow.',
      'concentration',
    ],
    'Spirit Projection': [
      'ritual 5 min, power 2',
      'The shaman’s spirit leaves the seated body for the spirit world.',
      'If the body is turned round, the way back is hard to find.',
    ],
    'Summon Spirit': [
      'ritual 5+ min, power 2+',
      'Compels a spirit of one type within hearing to come and take form, in whatever mood. Check every 5 minutes.',
      'It may take one thing from the summoner’s pockets.',
    ],
  },
  master: {
    Hex: [
      'invocation 10–20 s, power 3',
      'A Curse that turns its victim, but not their gear, into a toad, hen or the like.',
      'Undone by a kiss freely given.',
      SOME_MINUTES,
    ],
    'Mass Curse': [
      'invocation 10–20 s, power 3',
      'A Curse on everyone close by. Stolen belongings make no difference.',
      'Passes over the youngest present.',
      SOME_MINUTES,
    ],
    'Rite of Rebirth': [
      'ritual 60+ min, power 3',
      'Calls a lingering spirit back to its own body and to life. Check every hour, while the shaman’s strength holds.',
      'Nobody present may weep.',
    ],
    'World Shift': [
      'invocation 10 s, power 2',
      'The shaman and all they hold pass bodily into the spirit world. A second casting, from its near side, returns them.',
      'Iron is left behind.',
    ],
  },
})
