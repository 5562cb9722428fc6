import { words } from '../motif'

export const GIVEN_NAMES = words(`Abrek, Aldith, Anwe, Bask, Berrin, Brannoc, Cael, Corvane, Dagna, Dunmar,
  Edda, Elsin, Eskel, Fenna, Garrow, Gisla, Hask, Hethra, Idony, Ilmar, Iveth, Jorun, Kessa, Korrin, Lisbet,
  Lorn, Maud, Merrow, Mirel, Nessa, Noll, Odo, Orsolya, Oswy, Perrin, Quill, Rhosyn, Runa, Sabeth, Sorrel,
  Tam, Tegan, Tovi, Ulla, Umber, Vesna, Voss, Wenna, Wystan, Yara, Ysolt, Zerah`)

export const TITLES = words('Old, Little, Long, Pale, Quiet, Lame, Grey, Poor, Good, Crooked, Tall, Blind')

/** A true name is one of each, and has nothing to do with what the spirit is called. */
export const SYLLABLES = [
  words('Ash, Bel, Dra, Esh, Gho, Hal, Ith, Kha, Lu, Mor, Nah, Oru, Pha, Qes, Rhi, Sa, Thu, Ur, Vey, Zan'),
  words('a, ele, ima, oro, u, ana, ethe, ili, omo, ura, ase, ivo'),
  words('dun, th, riel, sh, mar, nox, kai, veth, l, zur, phon, quis, ren, ssa'),
]

/** What gives a spirit's presence away. */
export const SIGNS = [
  'It smells of rain on hot stone.',
  'Its voice arrives a moment before its mouth moves.',
  'Flames lean towards it.',
  'Small iron things hum while it is near.',
  'It speaks in the voice of whoever spoke last.',
  'Dogs greet it as an old friend.',
  'It is always lit as if by a low sun.',
  'Those who meet it taste pennies for an hour.',
  'Knots work loose in its presence.',
  'It never blinks, but everyone else does, together.',
  'A sound of distant bells stops when it arrives.',
  'It leaves a fine line of salt wherever it has rested.',
  'Its edges unravel when it is contradicted.',
  'Birds fall silent and turn to watch.',
  'It calls everybody by their mother’s name.',
  'Ink runs towards it across the page.',
  'It hums the same five notes, and never the sixth.',
  'Its shadow is a few seconds late.',
  'The air around it smells of apples kept too long.',
  'Doors that it passes swing slowly shut.',
  'It seems the same size at any distance.',
  'Old scars itch as it comes closer.',
  'It counts under its breath, downwards.',
  'No two witnesses agree about its colour.',
  'Dust hangs motionless in the air behind it.',
  'It speaks of tomorrow in the past tense.',
  'Snails gather wherever it has been.',
  'Every echo nearby comes back as a question.',
  'It wears one real glove, much darned.',
  'Sleepers turn over to face it.',
]

export const WANTS = [
  'To be remembered by one living person, accurately.',
  'A body for one evening, to eat a hot meal.',
  'News of a mortal who promised to come back.',
  'The return of something small that was taken as a keepsake.',
  'To be rid of a stronger spirit that has moved in next to it.',
  'A festival of its own, however modest.',
  'To hear a certain song, of which it knows only the middle.',
  'Release from a pact whose other party is long dead.',
  'To find out who has been leaving it offerings, and why.',
  'A rival humiliated in front of the whole spirit court.',
  'Its true name scraped from the one page that records it.',
  'Silence, from dusk to dawn, for a mile around.',
  'A mortal pupil to boast about.',
  'To be mistaken for a god a little while longer.',
  'A message carried to a place where it may not go.',
  'Dreams, which it buys at a fair price and never returns.',
  'To pay an old debt before the creditor wakes.',
  'A witness to something that will happen at the next new moon.',
  'An apology, from the right descendant.',
  'To move house, which needs four bearers and a cart.',
]

export const TABOOS = [
  'Cannot cross running water.',
  'Must count any seeds spilled in its path.',
  'May not enter a home without being asked in.',
  'Cannot speak the same word twice in one night.',
  'Must answer truly the third time a question is put.',
  'Flees from its own reflection.',
  'Cannot touch cold iron, or anyone who is holding it.',
  'May not interrupt a story.',
  'Must accept any trade that is offered with the left hand.',
  'Cannot tell twins apart, and fears them.',
  'Is gone at cockcrow, even a well-imitated one.',
  'May not harm a sleeper.',
  'Cannot step on red cloth.',
  'Must return a bow or a curtsy, whatever it is doing.',
  'May never say a mortal’s name.',
  'Cannot leave while a cup poured for it stands full.',
  'Must keep any promise that it makes in rhyme.',
  'Loses its way at a crossroads.',
  'Cannot perceive a person who is holding their breath.',
  'May not refuse a game of chance.',
]
