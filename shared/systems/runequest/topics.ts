import { topicsOf } from '@shared/rules'
import { combatRules, degreeTable, numbers, strengthTable } from './house'

export const topics = topicsOf({
  'runequest.spirits': {
    title: 'Disembodied spirits',
    text: `Death parts a spirit from its body, but many spirits never had one. They are as varied as living things, and most take no interest in mortals. They crowd wherever sacrifices were made and shun bare rock and desert. Not all can start a fight.

Each has POW and CHA, from 1D6 and 1D3 up to 10D6+6 and 4D6+6. The self-aware also have INT, of 2D6 to 4D6. A spirit that uses its POW successfully has a 5% chance to gain more.`,
    houseTables: [strengthTable.id],
  },
  'runequest.runes': {
    title: 'Runes of a spirit',
    text: `Every spirit has the Spirit Rune, and an elemental has its element's. Many add an Element, Power or Form. Let the Runes suggest its shape and powers: Beast gives an animal's form, and Chaos a Chaotic feature.`,
  },
  'runequest.senses': {
    title: 'What a spirit senses',
    text: `| Range | What it learns |
|---|---|
| POW × 10 m | That spirits and other sources of POW are there |
| POW × 1 m | Their POW to within 10, and Runes above 50%; Spiritspeech carries this far |
| Touching | Exact POW, INT and CHA, and cult ties; spirit combat needs this range |`,
  },
  'runequest.movement': {
    title: 'Movement',
    text: `Air spirits fly at 12. Darkness and lunes move at 12, fire and water at 6, and earth at 3. Ghosts and disease spirits move at their POW.

**House:** so does any other spirit without an element.`,
  },
  'runequest.combat': {
    title: 'Spirit combat',
    text: `Spirits act on strike rank 1, and spirit combat is settled on 12 with opposed rolls. The better level of success deals its damage, less spirit armour, to the other's magic points. If both fail, nothing happens. Whatever the higher skill has above 100 comes off both.

Skill is POW × 5% unless the kind or the GM says otherwise; a huge boulder may be clumsy and a feeble ghost cunning. Damage follows POW + CHA: 1D3 to 12, 1D6 to 24, 1D6+1 to 32, 1D6+3 to 40, 2D6+3 to 56, and 1D6+1 more for every further 16.

A quarter of magic points returns every six hours.

**House:** equal successes both deal damage. A special rolls damage twice, and a critical also ignores armour. The GM decides what a fumble costs. A kind with no CHA counts it as 0.`,
    houseTables: [combatRules.id, numbers.id],
  },
  'runequest.possession': {
    title: 'Possession and binding',
    text: `A mortal at 0 magic points is open to a spirit that wants a body. Active possession takes control; covert possession only hides within. A spirit at 0 magic points is open in turn to the Spirit Binding spell.

**House:** binding is a resistance roll of the caster's POW against the spirit's: 50%, and 5% more for each point of advantage. A possessing spirit that is brought to 0 magic points loses its host.`,
  },
  'runequest.powers': {
    title: 'Using spirit powers',
    text: `The eight powers in the catalogue are only examples; the GM is meant to invent more. Every powerful spirit also changes its surroundings when it comes.

Healing takes an hour, mends up to the spirit's present magic points without spending them, and helps each patient once in 24 hours. A Spirit Weapon hits on POW × 5%; parries and worn armour follow the core rules.

**House:** a curse or a spell must overcome its target's POW on a resistance roll. Doing so, or winning a spirit combat, earns a POW gain roll, which gives 1 POW.`,
    houseTables: [numbers.id],
  },
  'runequest.genius-loci': {
    title: 'Genius loci',
    text: `Nearly any kind of spirit may be tied down: a dryad to her trees, a clan's spirit to a relic or an animal, the murdered to where they fell or to whoever killed them. It cannot leave of its own will.`,
  },
  'runequest.disease': {
    title: 'Disease spirits',
    text: `When a disease spirit succeeds in spirit combat and its victim fails, it may try at once to infect, by winning a second opposed roll. The first infection is acute, and each further one is a degree worse. The victim keeps their body.

Whoever beats the spirit is proof against all it carries for a year, and takes 1D3 of its POW for their own.

**House:** the degrees are acute, serious and terminal. Gaining immunity also cures that disease.`,
    houseTables: [degreeTable.id],
  },
  'runequest.ghosts': {
    title: 'Ghosts',
    text: `A ghost is held to a site or an object, even while it wears someone's body. It shows itself when it likes, most often as a dark cloud, though some change shape or send their limbs wandering. It may know any magic. Most are hateful and many are mad, but a few are harmless.

It possesses whoever it brings to 0 magic points. Any lasting mark that the meeting leaves is for the GM to choose.`,
  },
  'runequest.guardians': {
    title: 'Guardian spirits',
    text: `Stepping onto a guardian's ground is a challenge. Most give one round's warning and then attack. One who pushes past, or takes the treasure, is followed until the fight is over.

Many wound the body rather than drain magic points. Only one in twenty possesses a beaten foe. Being bound already, a guardian cannot be bound again: destroy it or go round.`,
  },
})
