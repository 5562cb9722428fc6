import { SOME_MINUTES, spellsOf } from './spell'

export const SORCERY = spellsOf('sorcery', {
  basic: {
    'Fire Protection': [
      'invocation, power 1-2',
      'Proof against flame, for companions too at power 2. Concentration stretches it.',
      'No help against a fire that the caster lit.',
      SOME_MINUTES,
    ],
    'Ice Shards': [
      'invocation, power 2+',
      'A volley of cutting ice, heavier with more power. The quick may dodge.',
      'Will not fly across running water.',
    ],
    'Ice Shield': [
      'invocation, power 2',
      'A pane of ice stops one attack, short of an overwhelming one.',
      'Shatters if its maker’s name is shouted.',
    ],
    Pyrokinesis: [
      'invocation, power 2',
      'Fire bursts from nothing close by. Living targets are harder to light.',
      'The nearest candle goes out.',
    ],
    'Shock Bolt': [
      'invocation, power 1',
      'A missile of force that knocks its target back, and can crack a rib or a pot.',
      'Swerves from anyone who is kneeling.',
    ],
  },
  advanced: {
    Fireball: [
      'invocation, power 2+',
      'A hurled ball of flame that bursts and sets things alight. More power adds size and range.',
      'Burns green in the presence of a liar.',
    ],
    'Flame Barrier': [
      'invocation, power 2',
      'Waist-high fire, as a wall of 5 to 10 m or a ring up to 10 m across.',
      'Parts for anyone carrying bread.',
      SOME_MINUTES,
    ],
    'Scrying Pool': [
      'ritual 5 min, power 2',
      'Water or a mirror shows far places, though not always truly or in the present.',
      'Never shows the caster’s own kin.',
    ],
    'Spirit Portal': [
      'invocation 20 s, power 2',
      'A doorway to the spirit world, which spirits can use too. It stands 15 to 30 minutes, by the mana.',
      'Whoever looks back on the threshold loses a shoe.',
      15,
    ],
    'Wall of Ice': [
      'invocation, power 2',
      'Thick ice, up to 10 m long and 3 m high, unless it melts first.',
      'Salt cuts it like a knife.',
      15,
    ],
  },
  master: {
    Conjure: [
      'ritual 5+ min, power 2+',
      'Brings a particular being or thing in the flesh, and gives no hold over it. Without its true name and a belonging, something else may come. Check every 5 minutes.',
      'An empty chair must be set for it.',
    ],
    'Major Portal': [
      'ritual 5 min, power 4',
      'A doorway to anywhere that the caster knows and has a token of. Only very high mana keeps it open long.',
      'The last one through forgets the way.',
      SOME_MINUTES,
    ],
    Petrificate: [
      'invocation, power 3',
      'A ray turns the first living thing hit to stone, or in some schools ice; the mighty are only slowed. A 5-minute reversal may not be survived.',
      'A mother’s tears soften the stone.',
    ],
  },
})
