import type { Tales } from '../tale'

export const water: Tales = {
  parting: 'it sinks away and leaves the water clear',
  beginnings: [
    {
      origin: 'A flood left it behind at {place} {when}, along with {a thing} from far upstream.',
      mark: 'A line of dried silt shows how high it once stood.',
      sign: 'Damp climbs everything to the same height.',
      voice: 'A rush of words that dwindles to a drip.',
      gift: 'hold back rising water for a night',
    },
    {
      origin: 'It woke {when}, when {a trade} dug for water at {place} and threw in {a thing} as thanks.',
      mark: 'It is so cold and clear that it hurts the teeth to look at.',
      sign: 'Empty vessels fill by a finger’s depth.',
      voice: 'Hollow and ringing, as if from the bottom of a shaft.',
      gift: 'bring up a spring in dry ground',
    },
    {
      origin: 'It gathered from the tears that {a trade} shed over {a thing} at {place} {when}.',
      mark: 'Salt has dried on it in long white tracks.',
      sign: 'Eyes run, though nobody is sad.',
      voice: 'Soft and uneven, like someone who has just stopped crying.',
      gift: 'wash one grief out of a memory',
    },
    {
      origin: 'It fell as rain at {place} {when}, clung to {a thing}, and missed its way back to the sky.',
      mark: 'Rings spread across it, as if drops were still landing.',
      sign: 'There is a smell of rain under a clear sky.',
      voice: 'A light patter that quickens when it is excited.',
      gift: 'call down an hour of rain',
    },
  ],
  troubles: [
    {
      now: 'Lately {other} has been tipping filth into its water.',
      wants: [
        'To make {other} drink a cup of what it has to live in.',
        'The water at {place} as clean as it remembers.',
      ],
      price: 'a jar of clean water from far away',
      remedy: 'Dredge its water and rinse the {thing} in it',
    },
    {
      now: 'A channel cut by {other} is slowly draining it.',
      wants: [
        'To run in its old bed, whatever has been built there.',
        'The channel that {other} cut stopped up with stones.',
      ],
      price: 'a day’s digging',
      remedy: 'Turn the water back towards {place}',
    },
  ],
}

export const fire: Tales = {
  parting: 'it burns down to a handful of cool ash',
  beginnings: [
    {
      origin: 'It is the last of a blaze that swept {place} {when} and spared only {a thing}.',
      mark: 'The shapes of all that it burned show in its smoke.',
      sign: 'Warm ash settles on every sleeve.',
      voice: 'A roar, kept down with difficulty.',
      gift: 'burn one thing and nothing next to it',
    },
    {
      origin:
        'It was a signal fire, lit at {place} {when} by {a trade} who gave it everything but {a thing} to burn. Nobody came.',
      mark: 'It flares three times, waits, and flares again.',
      sign: 'A far light shows where nobody lives.',
      voice: 'Urgent, and pitched to carry for miles.',
      gift: 'show a light to one person at any distance',
    },
    {
      origin: 'It came down as lightning at {place} {when}, and lodged in {a thing}.',
      mark: 'A branching white scar runs through it from top to bottom.',
      sign: 'Metal stings whoever touches it.',
      voice: 'One sharp crack, with the words rumbling after.',
      gift: 'split any lock or stone',
    },
    {
      origin:
        'It was a cooking fire that {a trade} kept alive at {place} for years, and left {when} to watch over {a thing}.',
      mark: 'It is banked low, and red only at the heart.',
      sign: 'Cold food is found warm.',
      voice: 'A comfortable crackle that spits when crossed.',
      gift: 'keep a company warm through any night',
    },
  ],
  troubles: [
    {
      now: 'It is starving, because {other} has cleared away all that will burn.',
      wants: [
        'To be fed something that {other} would hate to lose.',
        'One good blaze at {place}, seen for miles.',
      ],
      price: 'a fuel that it has never tasted',
      remedy: 'Let it eat the {thing} and burn out in its own time',
    },
    {
      now: 'These days {other} keeps it in a pot and makes it work.',
      wants: [
        'Wages from {other} for every meal that it has cooked.',
        'To be carried back to {place} and tipped out.',
      ],
      price: 'an hour with the lid off',
      remedy: 'Break the pot at {place}',
    },
  ],
}

export const air: Tales = {
  parting: 'it blows itself out by morning',
  beginnings: [
    {
      origin:
        'It dropped out of a great storm at {place} {when}, to look at {a thing}, and the storm went on without it.',
      mark: 'Scraps from other countries still whirl about in it.',
      sign: 'Ears pop, and loose things creep one way.',
      voice: 'Gusty, with half of each sentence blown away.',
      gift: 'give a day’s warning of any storm',
    },
    {
      origin:
        'It began as a warning that {a trade} shouted at {place} {when}, waving {a thing}. Nobody heard.',
      mark: 'Something like an open mouth keeps forming in it.',
      sign: 'An echo comes back before anyone has called.',
      voice: 'A far-off shout, even when it is close.',
      gift: 'carry ten words to anyone under the sky',
    },
    {
      origin: 'It was whistled down at {place} {when} by {a trade}, who tied it to {a thing}.',
      mark: 'It is pinched in the middle, where the knot was.',
      sign: 'Every gap and hollow whistles the same three notes.',
      voice: 'Thin and tuneful, through the teeth.',
      gift: 'blow from one quarter for a whole day',
    },
    {
      origin:
        'It is the sigh that {a trade} let out at {place} {when}, on putting down {a thing} for the last time.',
      mark: 'It swells and sinks like a sleeper’s chest.',
      sign: 'Everyone yawns, and loads feel lighter.',
      voice: 'One long breath out, with words along it.',
      gift: 'lend breath to someone who has none',
    },
  ],
  troubles: [
    {
      now: 'A wall put up by {other} now stands across its only path.',
      wants: [
        'A clear run through {place}, as it used to have.',
        'To see the wall that {other} built lying flat.',
      ],
      price: 'every door and shutter left open for a night',
      remedy: 'Make a gap in the wall and hang the {thing} in it',
    },
    {
      now: 'It has overheard a secret about {other}, and cannot put it down.',
      wants: [
        'A listener who will take the secret of {other} off its hands.',
        'To be still for long enough to forget what it heard at {place}.',
      ],
      price: 'a fresh piece of gossip',
      remedy: 'Have {other} tell the secret openly',
    },
  ],
}

export const earth: Tales = {
  parting: 'it settles, and is only stone',
  beginnings: [
    {
      origin: 'It slept under {place} until {a trade} woke it {when}, by burying {a thing} in its ear.',
      mark: 'One side of it is still flat from lying so long.',
      sign: 'The ground rises and falls very slightly.',
      voice: 'A slow grinding, with yawns in it.',
      gift: 'tell what is buried within a mile',
    },
    {
      origin:
        'It broke loose when the ground shook at {place} {when}, and {a thing} was caught in the crack.',
      mark: 'A raw, bright break runs across it.',
      sign: 'Water trembles in its cup.',
      voice: 'A rumble that comes up through the feet.',
      gift: 'open a way through rock or wall',
    },
    {
      origin:
        'It grew from the stones that passers-by piled at {place}, after {a trade} left {a thing} there {when}.',
      mark: 'No two pieces of it come from the same country.',
      sign: 'Pebbles turn up in shoes and pockets.',
      voice: 'A clatter, in the accents of many travellers.',
      gift: 'take the weariness out of a day’s march',
    },
    {
      origin:
        'It was half carved at {place} {when} by {a trade}, who was called away and left {a thing} at its feet.',
      mark: 'One eye is finished, and the other is only scratched in.',
      sign: 'A faint tapping comes from inside solid things.',
      voice: 'Clipped, one chip of a word at a time.',
      gift: 'hold up a roof that ought to fall',
    },
  ],
  troubles: [
    {
      now: 'A piece of it has been carted off by {other} for a doorstep.',
      wants: [
        'The piece of itself that {other} treads on every day.',
        'Every stone that was taken from {place} brought home.',
      ],
      price: 'a heavy stone carried uphill by hand',
      remedy: 'Fit the doorstep back where it was cut',
    },
    {
      now: 'The digging that {other} has begun is getting near its heart.',
      wants: [
        'A hundred years without the sound of digging at {place}.',
        'To send {other} after a richer seam, a long way off.',
      ],
      price: 'one hole filled in',
      remedy: 'Fill in the diggings with the {thing} at the bottom',
    },
  ],
}

export const dark: Tales = {
  parting: 'it thins into an ordinary shadow',
  beginnings: [
    {
      origin:
        'It was the shadow of {a trade}, who ran from {place} so fast {when} that it was left behind with {a thing}.',
      mark: 'It is torn off short at the heels.',
      sign: 'Shadows lag a step behind their owners.',
      voice: 'The listener’s own, a moment late.',
      gift: 'follow anyone unseen until dawn',
    },
    {
      origin: 'It is what a child imagined at {place} {when}, hiding all night with {a thing} to hold.',
      mark: 'Its proportions are wrong, as in a child’s drawing.',
      sign: 'Grown people find that they are holding hands.',
      voice: 'A sing-song, from somewhere near the floor.',
      gift: 'tell what anyone is most afraid of',
    },
    {
      origin: 'It is a piece of one night, shut in at {place} {when} by {a trade} who was hiding {a thing}.',
      mark: 'A few stale stars are still caught in it.',
      sign: 'Lights shrink to the size of a seed.',
      voice: 'A whisper, as if someone might overhear.',
      gift: 'hide one thing from every searcher',
    },
    {
      origin:
        'It came to {place} {when}, on the day that the sun went black, and crept under {a thing} before the light returned.',
      mark: 'A thin white ring burns round its edge.',
      sign: 'Birds go to roost at noon.',
      voice: 'Hushed and level, with no echo at all.',
      gift: 'put out every light within a shout',
    },
  ],
  troubles: [
    {
      now: 'Now {other} keeps a light burning there all night.',
      wants: [
        'The light at {place} put out, for one night at least.',
        'To learn what {other} is so afraid of seeing.',
      ],
      price: 'an hour spent with it, blindfolded',
      remedy: 'Persuade {other} to sleep in the dark',
    },
    {
      now: 'Only {other} was never afraid of it, and has grown up and gone.',
      wants: [
        'One more game of hide-and-seek with {other}.',
        'Somebody who will stay at {place} after dark by choice.',
      ],
      price: 'a colour, well described',
      remedy: 'Have {other} come back and wish it good night',
    },
  ],
}
