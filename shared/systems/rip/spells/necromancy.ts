import { SOME_HOURS, SOME_MINUTES, spellsOf } from './spell'

export const NECROMANCY = spellsOf('necromancy', {
  basic: {
    'Animate Dead': [
      'ritual 5 min, power 1+',
      'A weak spirit walks a corpse, obeying the caster’s thoughts. More time or power raises several, or skeletons.',
      'A corpse with salt in its mouth lies still.',
      'sunrise',
    ],
    'Call Dead': [
      'ritual 5+ min, power 1',
      'Invites the dead, who may want to tell their story but need not obey. Check every 5 minutes.',
      'They answer only those who give their own name first.',
    ],
    'Cause Despair': [
      'invocation, power 1',
      'Deepens every dark feeling nearby, so that the scared run and the angry rage.',
      'The smell of baking dispels it.',
    ],
    'Dead Eyes': [
      'invocation, power 1',
      'The caster’s pupils vanish, and they stand partly in the spirit world, seeing as the undead do.',
      'The caster sees their own face as a skull.',
      SOME_MINUTES,
    ],
    'Detect Evil': [
      'invocation, power 1',
      'Senses malice, curses and possession nearby. Touch finds the source.',
      'The caster always senses themself.',
      'concentration',
    ],
    Enfeeble: [
      'invocation, power 2',
      'One living creature has −1 to strength, health and agility.',
      'A mouthful of honey ends it.',
      SOME_MINUTES,
    ],
    'Touch of Death': [
      'invocation, power 2+',
      'A grave-cold touch kills the frail, and leaves others at −2 health and −1 strength and agility. More power fells stronger victims.',
      'Harmless to anyone born at noon.',
      30,
    ],
    'Ward Against Undead': [
      'ritual 5 min, power 1+',
      'Marks that bar the undead and trapped spirits, until broken. More power stops stronger ones.',
      'Does not bar the caster’s own ancestors.',
      SOME_HOURS,
    ],
  },
  advanced: {
    'Advanced Animation': [
      'ritual 60+ min, power 2+',
      'Makes a wight or other greater undead from a fitting body and spirit.',
      'It keeps one habit from life.',
    ],
    'Drain Life': [
      'invocation, power 2',
      'Harms as Touch of Death does, and the caster is refreshed and healed of small wounds.',
      'The caster gains the victim’s cravings for a day.',
      30,
    ],
    'Invigorate Dead': [
      'invocation, power 2',
      'Nearby undead have +1 to every attribute for a while. Trapped spirits grow stronger and angrier.',
      'Their old wounds bleed afresh.',
      SOME_MINUTES,
    ],
    'Mass Enfeeble': [
      'invocation, power 2',
      'Enfeeble, on all the living around or in front of the caster.',
      'Spares those who are holding hands.',
      SOME_MINUTES,
    ],
    'Turn Undead': [
      'invocation, power 2',
      'Hostile undead fall back, or crumble as their spirits are driven out. Trapped spirits may be freed.',
      'They retreat only towards their graves.',
    ],
    'Visit Dead': [
      'ritual 1 min, power 2',
      'The caster lies as if dead while their spirit walks abroad, with the warped sight of the undead.',
      'Coins laid on the eyes prevent the return.',
    ],
  },
  master: {
    'Control Dead': [
      'invocation, power 2',
      'Overcomes an undead creature’s spirit and becomes its master. A trapped spirit can be sent away or to rest.',
      'Orders must be given in the past tense.',
      'sunrise',
    ],
    'Turn To Dust': [
      'invocation, power 4',
      'Centuries fall on the target at once, unless health and will pass a difficult test.',
      'The caster’s hair whitens by a lock.',
    ],
    'Soul Casket': [
      'ritual 30 min, power 3',
      'Keeps a soul in a vessel, from which alone its owner can be revived, wherever they die. Freed, it flies home.',
      'The vessel must be a gift.',
    ],
  },
})
