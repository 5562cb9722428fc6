import { MOMENTS, SOME_HOURS, SOME_MINUTES, spellsOf } from './spell'

export const DRUIDIC = spellsOf('druidic', {
  basic: {
    'Speak with Animals': [
      'invocation, power 1',
      'Simple talk with a beast that is not hostile, which need not answer. A defiler can only wring out a little. The name, casting and power are house defaults.',
      'The druid must have eaten no meat that day.',
    ],
    'Detect Life': [
      'invocation, power 1',
      'With eyes shut, the druid feels what lives nearby and roughly how it fares. Touch tells more.',
      'Misses anything that is hibernating.',
      'concentration',
    ],
    Entangle: [
      'invocation, power 2',
      'Plants seize a creature, with a strength of +1 or +2.',
      'Will not hold one who has planted a tree.',
    ],
    'Essence of Beast': [
      'invocation, power 2',
      'The druid takes on a predator’s look and a warrior’s frenzy.',
      'Dogs howl for a mile around.',
      MOMENTS,
    ],
    'Heal Wounds': [
      'invocation, power 2',
      'A minute or two of touch and attention closes small wounds and knits small breaks.',
      'The scar appears on the nearest tree.',
    ],
    Purify: [
      'invocation, power 2',
      'Some minutes of touch draw out a weak poison or disease.',
      'What is drawn out must be buried by nightfall.',
    ],
    'Summon Animals': [
      'ritual, power 1',
      'Calls beasts, of a chosen kind if wished, from a few kilometres round. They come undecided.',
      'Each must be fed, or never comes again.',
    ],
    'Ward of Mother Nature': [
      'ritual 5 min, power 0+',
      'A ring of runes that natural creatures do not cross, until it is scuffed out. Mana gives it real force.',
      'Bees pass freely.',
      SOME_HOURS,
    ],
  },
  advanced: {
    'Animal Form': [
      'invocation, power 2',
      'In under a minute, druid and gear become any natural animal, though an unpractised one.',
      'The eyes stay human.',
      SOME_HOURS,
    ],
    'Infuse Potion': [
      'ritual 30+ min, power 1+',
      'Brews a druidic effect, prepared or not, into a potion.',
      'Spoils in a metal flask.',
      'consumable',
    ],
    'Reanimate Dead Plant': [
      'invocation, power 2',
      'Dead wood wakes and grows: doors seal, walls buckle, bows warp.',
      'Lightning-struck wood will not answer.',
    ],
    Regrowth: [
      'ritual 15–60 min, power 3',
      'Restores a severed limb, a broken back or the like, if it has not yet healed over.',
      'The mended part aches before rain.',
    ],
  },
  master: {
    'Major Transformation': [
      'invocation, power 3',
      'The druid grows in size, or sprouts wings, scales or limbs, for up to +4 to attributes. It ruins clothes, and lasts minutes to hours.',
      'One small feature never changes back.',
      SOME_MINUTES,
    ],
    'Rage of Earth': [
      'invocation 10 s, power 3',
      'The ground heaves and splits, buildings fall and lightning strikes.',
      'Spares any house with a swallow’s nest.',
      'concentration',
    ],
    Reincarnate: [
      'ritual 60+ min, power 3',
      'Calls a dead spirit into a fresh corpse or, lacking one, some nearby animal. Roll every hour.',
      'The returned cannot say their old name.',
    ],
    'Will of Woods': [
      'ritual 5+ min, power 2',
      'A forest steers travellers, or those whose tokens are held, to a place or away. Extra mana makes it last hours after the ritual.',
      'A coat worn inside out defeats it.',
      SOME_HOURS,
    ],
  },
})
