import { catalogue, field, picksNamed } from '@shared/rules'

export const powers = catalogue({
  id: 'veil.powers',
  title: 'Powers (house)',
  noun: 'power',
  fields: { alwaysChecks: field.flag('Needs a Veil Check even when fully manifested') },
  builtIn: {
    Chill: 'Frost creeps over one room, and every small flame in it goes out.',
    Hurl: 'Throws a loose object up to 30 ft, for 1d6 damage unless dodged.',
    Whisper: 'One creature hears a sentence, in a voice that it once trusted.',
    Dread: 'All who see it save against spells or flee for 1d4 rounds.',
    Goad: 'One creature saves against spells or strikes whoever last slighted it.',
    Kindle: 'Sets dry things alight, or makes an existing fire leap 10 ft.',
    Glamour: 'One person or thing seems to be another until touched with iron.',
    'Lead Astray': 'Paths bend for one band of travellers, who lose 1d6 hours.',
    Wither: 'Food spoils and green things blacken within 10 ft.',
    Mend: 'A touch restores 1d6 hit points, once a day for any one creature.',
    Gale: 'A sudden wind slams doors, scatters papers and turns arrows aside.',
    'Heavy Sleep': 'One resting creature saves against spells or cannot be woken.',
    'Ride a Dream': {
      description: 'Shapes a sleeper’s dream, to plead, warn or torment.',
      alwaysChecks: true,
    },
  },
})

export const kinds = catalogue({
  id: 'veil.kinds',
  title: 'Kinds of spirit (house)',
  noun: 'kind',
  fields: {
    chimera: field.flag('Chimera'),
    resonance: field.paragraph('Resonates with', { hint: 'One choice to a line.' }),
    signs: field.paragraph('Signs of its Presence', { hint: 'One sentence to a line.' }),
    powers: field.picks('Usual powers', { catalogue: powers.id }),
  },
  builtIn: {
    Ghost: {
      description: 'What is left of someone who died with a thing undone.',
      resonance: 'mourning\nthe anniversary of its death\nthe presence of its killer\nits name spoken aloud',
      signs: 'Your breath hangs white in the air.\nThere is one more figure in the glass than in the room.',
      powers: picksNamed('Chill', 'Hurl', 'Whisper', 'Dread', 'Ride a Dream'),
    },
    'Rage spirit': {
      id: 'rage',
      description: 'Feeds on anger, and makes more of it.',
      resonance: 'a riot\na family quarrel\nfreshly spilled blood\nan insult left unanswered',
      signs: 'Your jaw aches; you have been clenching it.\nThe air tastes of hot iron.',
      powers: picksNamed('Goad', 'Kindle', 'Hurl', 'Whisper'),
    },
    'Fear spirit': {
      id: 'fear',
      description: 'Grows fat wherever people lie awake listening.',
      resonance: 'panic\na light going out\nsomeone lost and alone\na town under siege',
      signs: 'The doorway behind you seems wider than it was.\nEvery small animal has fallen silent.',
      powers: picksNamed('Dread', 'Whisper', 'Chill', 'Ride a Dream'),
    },
    'Nature spirit': {
      id: 'nature',
      description: 'The temper of a wood, a river or a hill.',
      resonance: 'a storm\nthe felling of an old tree\nthe first day of a season\na flood',
      signs: 'Leaves turn over, though there is no wind.\nYou smell rain on dry ground.',
      powers: picksNamed('Lead Astray', 'Gale', 'Mend', 'Wither', 'Heavy Sleep'),
    },
    Demon: {
      description: 'A patient appetite that wants a body to indulge.',
      resonance: 'a broken oath\ncruelty done for pleasure\ndespair\na desecration',
      signs: 'Flies gather, and walk in a ring.\nA thought arrives that does not feel like yours.',
      powers: picksNamed('Whisper', 'Goad', 'Wither', 'Kindle', 'Dread', 'Ride a Dream'),
    },
    Fae: {
      description: 'Half flesh and half spirit, and bound by the letter of its word.',
      chimera: true,
      resonance: 'music and dancing\na bargain being struck\ntwilight\na breach of hospitality',
      signs: 'Somewhere far off, small bells are ringing.\nColours look a shade too rich.',
      powers: picksNamed('Glamour', 'Lead Astray', 'Heavy Sleep', 'Mend', 'Wither'),
    },
    Djinn: {
      description: 'A proud being of wind and flame, with a body when it wants one.',
      chimera: true,
      resonance: 'a wish spoken aloud\na sandstorm\na great fire\nan abandoned house',
      signs: 'The air wavers as it does over an oven.\nDust lifts, turns once, and settles.',
      powers: picksNamed('Gale', 'Kindle', 'Glamour', 'Hurl'),
    },
  },
})
