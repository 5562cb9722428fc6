import { topicsOf } from '@shared/rules'
import { castingNumbers, durations, flashbacks, groundMana, reserveTimes } from './house'
import { terrainMana } from './mana'
import { lostHeading, oddRules, spellTimes } from './spells'

export const topics = topicsOf({
  'rip.magic': {
    title: 'Magic and its odd rules',
    text: `Magic is either learned, as spells on a path, or innate. All of it obeys some arbitrary rule, which a clever foe can use to slip past it or end it.

It is never quite safe. It draws spirits, upsets animals and children, and changes the air. Common people fear it, and may answer with stones.`,
    houseTables: [oddRules.id],
  },
  'rip.spells': {
    title: 'Paths and spells',
    text: `A magician is skilled (1), expert (2) or a master (3) in each path, and so can prepare its basic, advanced or master spells. The highest is the main path; the magician chooses between equals.

An *invocation* takes seconds. A *ritual* takes minutes or hours, and ingredients. Both need spoken words and the focus that the spell was bound to: lose that, and the spells must be prepared anew. Rare ingredients help.

Power level says how hard a spell is to cast, to control and to counter. Those marked + are cast at whatever power is needed, and big changes raise the power of any spell.`,
    houseTables: [lostHeading.id],
  },
  'rip.reserve': {
    title: 'Reserve and upkeep',
    text: `The reserve is 4 + skill in the main path + dedication. A prepared spell fills one space and can be cast again and again. A consumable fills half a space for each power level.

Preparing takes 10, 15 or 20 minutes by the spell's level, and two or three times as long for an unfamiliar one without a book. Anything beyond the reserve is gone after the next sleep. Upkeep takes about half an hour a day; without it, things decay.

**House:** both are settled at dawn, and the newest go first, consumables before spells. Upkeep is assumed until the GM marks it as neglected.`,
    houseTables: [reserveTimes.id, durations.id],
  },
  'rip.targets': {
    title: 'Targets and range',
    text: `Most spells reach anything the caster perceives within about 15 m, and *close* ones 5 m. More power reaches further. They do not miss, but may strike whoever stands in the way, unless aimed by a name, eye contact or a belonging.

A spell that throws something can be dodged or blocked, fades by 30 m, and rarely hits what is small or quick.`,
  },
  'rip.duration': {
    title: 'How long spells last',
    text: `An enchantment runs for its time, longer where mana is rich, or until it is dropped or dispelled. Primal magic can end one, and so, often, can some homely trick.

Concentration holds for a few minutes, and breaks with a hard blow or another spell. Necromancy ends at sunrise, and fades quickly in bright light.

**House:** "a minute or two" is 2 minutes, "some minutes" 5, "tens of minutes" 30 and "some hours" 3 hours. Flame Barrier, Wall of Will and Animal Form, which the book does not time, get 5 minutes, 30 minutes and 3 hours.`,
    houseTables: [durations.id, spellTimes.id],
  },
  'rip.mundane': {
    title: 'Rituals by the ungifted',
    text: `Anyone can attempt a ritual, given exact instructions, every ingredient, plenty of time and usually helpers. If it goes wrong they have no way to contain it. The GM judges the result.`,
  },
  'rip.mana': {
    title: 'Mana',
    text: `Mana runs from 0 to 4 and is usually 2. A spell needs as much as its power level. Helpers, a far longer ritual or a reckless invocation can make up one missing level. At 0 nothing can be cast.

| Source | Paths | Rich | Poor |
|---|---|---|---|
| Flowing | Primal, sorcery, illusionism | Fountains of mana | Rare dead spots |
| Druidic | Druidic | Deep forest 3, a sacred grove 4 | Dry land, streets, dungeons |
| Shamanic | Shamanic | Where spirits throng | Where they are cut off or driven out |
| Necromantic | Necromancy | Graves, fresh deaths | Bright sun, holy places |

**House:** a level set on a zone comes first, then holy ground or a place of power, then terrain. Among zones the smallest wins.`,
    houseTables: [terrainMana.id, groundMana.id],
  },
  'rip.casting': {
    title: 'The casting roll',
    text: `An unhurried, unchanged spell with enough mana simply works, though every casting tires. Otherwise roll 3 to 5 d6 and keep the highest, against **3 + power level**.

Mana 1 allows only 3 dice, mana 3 demands at least 4, and mana 4 demands 5 and gives +1. Add 1 for a spell below the caster's level. Take 2 for too little mana and 1 for a modified spell. Dice beyond the caster's skill are *volatile*; roll them in another colour.

**House:** a 6 is rolled again: 1–3 leaves it 6, 4 makes 7, 5 makes 8, and another 6 repeats this at +3.`,
    houseTables: [castingNumbers.id],
  },
  'rip.flashback': {
    title: 'Miscasts and flashback',
    text: `Three dice that show the same face are a miscast, and the mana lashes back. The spell can still work, unless one of those dice was volatile: then it fails, and the flashback is worse.

From mild to grave: a moment's confusion, a forgotten spell, one spell out of reach, all magic out of reach, a blackout, bodily harm, lost memory. The GM should make it harsher for high power and many dice.`,
    houseTables: [flashbacks.id],
  },
  'rip.defilers': {
    title: 'Defilers',
    text: `A defiler works druidic magic without caring what it kills, and so finds 1 more level of mana where plants are scarce. The weaker plants die of it. No natural animal is a defiler's friend, and the shapes they take are frightful.

**House:** scarce means a druidic level of 1. At 0 there is nothing to take.`,
  },
  'rip.innate': {
    title: 'Innate powers',
    text: `Some creatures are magic. They need no words, focus or local mana, but draw on their own bodies and soon tire. Each has a fixed list of powers, which work like invocations and can fail like them. It can use them up to its power level, or one higher at great cost. Liches and greater demons may follow paths as well.

**House:** an innate power is rolled like a spell, with the power level as skill, and at −2 when it is one too high.`,
    houseTables: [castingNumbers.id],
  },
})
