import type { Calling } from '@shared/rules'
import { words } from '../motif'

export const BUILDS = [
  'Tall and stooped, with grey coming in at the temples',
  'Small, quick and never quite still',
  'Broad and slow-moving, with a sunburnt neck',
  'Young, thin and all elbows',
  'Very old, and straight as a rake',
  'Round-faced and freckled, with a gap in the front teeth',
  'Gaunt, with deep-set eyes and large hands',
  'Stout and red-cheeked, and short of breath',
  'Wiry and weathered, of no age that one could guess',
  'Handsome once, with a nose that was set badly',
  'Heavy-browed, with black hair in one thick plait',
  'Bald and soft-spoken, with a limp on the left side',
  'Long-limbed and dark, with a slow smile',
  'Pale and neat, with ink or soot under every nail',
  'Square-shouldered, with a white scar through one eyebrow',
  'Slight and sharp-chinned, with hair cropped after a fever',
]

export const MORTAL_WANTS = [
  'To pay off a debt before the family hears of it.',
  'To learn what became of a brother who went into the hills.',
  'To be asked for advice, just once, by someone who matters.',
  'To leave this place before another winter.',
  'To keep an old promise whose meaning has changed.',
  'To see a neighbour shamed in front of everyone.',
  'To be forgiven by someone who is now dead.',
  'To get back an heirloom that was sold in a bad year.',
  'To find a safe home for a child who sees too much.',
  'To make sure that nobody digs at {place}.',
  'To marry against the wishes of both households.',
  'To sleep one night through without the dream.',
]

interface CallingTables {
  /** What may stand before a name, and what may follow it, in the churchyard theme. */
  titles: string[]
  bynames: string[]
  /** What gives the calling away, in any theme. Clothes are the theme's. */
  marks: string[]
  wants: string[]
}

export const BY_CALLING: Record<Calling, CallingTables> = {
  villager: {
    titles: words('Old, Young, Big, Little, Cousin, Honest'),
    bynames:
      words(`the Miller, the Cooper, the Thatcher, the Drover, the Eel-Catcher, the Beekeeper, the Smith,
      the Weaver, the Carter, of the Ferry, of the Top Farm`),
    marks: [
      'Keeps a sprig of {plant} for luck.',
      'Is never seen without {a thing}.',
      'Carries a bundle, and keeps it covered.',
      'Has an old scar, and blames {a beast} for it.',
      'Is followed everywhere by a one-eared dog.',
      'Touches an iron nail before answering any question.',
      'Knows everybody’s cousin.',
      'Mends something all through a conversation.',
    ],
    wants: [
      'To know why no animal will go near {place}.',
      'To finish the year’s work before anything else goes wrong.',
      'To have the old marker at {place} put back where it stood.',
      'To stop leaving out food without being punished for it.',
      'To be believed about what was standing at {place}.',
      'To sell the family home before the buyer spends a night there.',
      'To have {place} blessed, cheaply.',
      'To see the strangers gone by the new moon.',
    ],
  },
  priest: {
    titles: words('Elder, Deacon, Prior, Canon, Warden, Almoner'),
    bynames: words(`the Meek, the Lamplighter, the Unshod, the Confessor, the Bell-Ringer, of the Low Chapel,
      of the Wayside Shrine, of the Seven Vigils`),
    marks: [
      'Has a sash of office, darned in three colours.',
      'Has lamp soot on both hands.',
      'Counts off prayers on a knotted cord.',
      'Carries a handbell with its clapper tied.',
      'Eats nothing before dusk, under a vow.',
      'Has a voice made for a much larger temple.',
      'Keeps a relic in a little case of {stuff}.',
      'Smells of incense, and faintly of drink.',
    ],
    wants: [
      'To hear one prayer answered beyond all doubt.',
      'To put an end to the offerings at {place}.',
      'To hide that the last exorcism failed.',
      'To find the relic that the reliquary is supposed to hold.',
      'To give a proper burial to those who never had one.',
      'To mend the shrine before the high feast.',
      'To be called back to a higher post, with honour.',
      'To act on a confession without betraying it.',
    ],
  },
  'rival shaman': {
    titles: words('Grey, Red, Laughing, Lame, One-Eyed, Far-Walking'),
    bynames: words(`Nine-Knots, Ash-Hand, Crow-Friend, Twice-Buried, Storm-Caller, the Drummer, the Antlered,
      of the Far Bank`),
    marks: [
      'Rattles with small charms of {stuff}.',
      'Carries a drum whose skin has been split and sewn.',
      'Has blue lines tattooed from lip to collarbone.',
      'Breaks off to listen to a pouch worn under the arm.',
      'Is trailed at a distance by {a beast}.',
      'Leans on a staff notched once for every spirit beaten.',
      'Has one hand stained black to the wrist.',
      'Always leaves room for someone unseen.',
    ],
    wants: [
      'To bind the spirit that the party needs, and to do it first.',
      'To win back a spirit that chose another keeper.',
      'To prove in public that the local shaman is a fraud.',
      'To pass a ruinous pact on to someone else.',
      'To learn the true name that a teacher died without telling.',
      'To be the only one whom people here can turn to.',
      'To fetch home a piece of soul lost on a journey.',
      'To take an apprentice, willing or not.',
    ],
  },
  medium: {
    titles: words('Quiet, Pale, Poor, Sleepless, Whispering, Doctor'),
    bynames: words(`the Listener, the Veiled, the Sleeper, the Go-Between, Two-Voices, Cold-Hands,
      of the Shuttered House, of the Back Room`),
    marks: [
      'Will not touch anyone’s hand.',
      'Looks a little to the left of whoever is speaking.',
      'Shivers, however warm it is.',
      'Keeps a slate and chalk, for what is said while away.',
      'Slips now and then into a stranger’s accent.',
      'Wears mourning rings for other people’s dead.',
      'Turns every mirror face down.',
      'Has a name stitched inside one cuff, as a reminder.',
    ],
    wants: [
      'To have one day with no other voice in it.',
      'To deliver a message to someone who refuses to hear it.',
      'To learn what was done during three missing days.',
      'To conceal that the gift left a year ago.',
      'To reach the one dead person who never comes.',
      'To be rid of a guest who has stopped asking leave.',
      'To find a patron rich enough to keep the priests away.',
      'To name a murderer without saying who told.',
    ],
  },
}
