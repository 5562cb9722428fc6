import { topicsOf } from '@shared/rules'
import { kindLimits } from './catalogues/kinds'
import { animalTable, deadly, diceTable, elementTable, gradeTable, numbers } from './house'

export const topics = topicsOf({
  'mythras.spirit-world': {
    title: 'Spirits and their world',
    text: `Every spring, species and family line has a spirit behind it. Spirits live in a bodiless world that echoes ours, where distance and time are unreliable. Most mortals cannot perceive it.

- A soul in a body, or a spirit in an object, is **corporeal**.
- A soul that has left its body is **discorporate**. Death, a trance or another spirit can bring that about.
- A spirit that has come through to our side is **manifested**. How much of it can be seen is up to your setting.

Look for a spirit where its counterpart would be: bear spirits on bear trails, death spirits by the gallows. An animist can watch for one in trance, travel to find it, go where the tradition says it lives, or ask a better shaman to call it.`,
  },
  'mythras.attributes': {
    title: 'Intensity and attributes',
    text: `POW 1–6 is Intensity 0, and each further 6 adds one. A spirit of Intensity 0 cannot touch the material world. From 6 up, it usually takes several animists to master one.

| Value | Working |
|---|---|
| Action Points | (INT + POW) ÷ 12 |
| Initiative Bonus | (INT + CHA) ÷ 2 |
| Magic Points | POW, and they serve as its Hit Points |
| Spectral Combat | 50 + POW + CHA |
| Willpower | 50 + 2 × POW |
| Spirit Damage | 1d2 up to 20% of skill, and one step for each further 20% |

Fractions round up, and INS stands in for INT. To design a new spirit, give it an ability or two that could run for ever without spoiling the game, and let Intensity set their size.`,
    houseTables: [diceTable.id, kindLimits.id, animalTable.id, numbers.id],
  },
  'mythras.rolls': {
    title: 'Skill rolls and contests',
    text: `Roll d100 at or under the skill. 01–05 always succeeds and 96–00 always fails. A tenth of the skill, rounded up, is a critical. 99–00 is a fumble, or only 00 for a skill over 100%.

- In any contest, whatever the best skill has over 100% comes off every skill.
- **Opposed:** the better level of success wins, then the higher roll. Two failures or a tie settle nothing.
- **Differential:** a successful roll earns a Special Effect for each level by which it beats the other.`,
    houseTables: [gradeTable.id],
  },
  'mythras.trance': {
    title: 'Trance',
    text: `Trance starts at CON + POW. A plain roll senses that spirits are within POW metres. Anything more needs a rite, a Magic Point and a roll.

| Rank | Observe | Converse | Project self, or draw a spirit | Drag souls |
|---|---|---|---|---|
| Follower | 1 hour | | | |
| Spirit Worshipper | 1 minute | 1 hour | | |
| Shaman | 1 round | 1 minute | 1 hour | |
| High Shaman | 1 Action | 1 round | 1 minute | 1 hour |

A critical is one step quicker. A fumble shuts the animist out for a day.

A spirit drawn through, or pushed out of its host, stays so for POW minutes. Each soul dragged along costs another Magic Point. The unwilling oppose with Willpower, and one who wins is safe from that shaman for a day. A projected shaman can travel a kilometre for each point of Trance, and can pick out living souls with Perception.`,
  },
  'mythras.traditions': {
    title: 'Traditions and attitudes',
    text: `A tradition is friends with 1d3 + 3 types of spirit, knows where to find 1d3 neutral ones, and has at least one rival whose spirits are its enemies. Ancestors, medicine and nature spirits are the usual core. Few will touch bane, curse or death spirits.

A spirit's attitude decides whether it will bargain, how it answers a summons and what it does when a binding breaks. The Table uses the attitude in the roster. Where that is blank, it asks the animist's tradition, and otherwise takes the spirit as neutral.

Animists who treat spirits as tools lose the goodwill of both worlds, and a great shaman draws a crowd of spirits, hunters among them.`,
  },
  'mythras.bargains': {
    title: 'Bargains and allies',
    text: `A friendly or neutral spirit may trade one deed for another. The animist must be able to converse in trance, or the spirit must be manifested. Settle it by judgement, or by Influence against Willpower. A fumble may anger the spirit.

An ally gives its name, so that it can be summoned. In return it wants a lasting duty, worth its Intensity in Experience Rolls each year.

An ancestor answers a question for a Magic Point and an Influence roll. A real service costs its Intensity in Magic Points, and offerings ever after. It may lodge in an heirloom for a few days or in a willing descendant, and counts as a bound spirit meanwhile. One that is pestered must be bested in a mock combat first.`,
  },
  'mythras.binding': {
    title: 'Binding',
    text: `Binding starts at POW + CHA. It controls POW up to three times its critical range. A Follower can hold a quarter of CHA in spirits, and each higher rank another quarter. Go over, and the strongest escape.

The spirit must first be beaten in spirit combat, or compelled to bargain. A binding costs its Intensity in Experience Rolls and takes a week to prepare. Putting another spirit of the same type in it costs only any rise in Intensity.

| Held in | Can roam | Magic Points return |
|---|---|---|
| A fetish | POW metres, once called out | No |
| A place | 10 × POW metres | No |
| A creature, whose own soul is lost | With its body | Yes |
| A corpse, if it has Animate | With its body | No |

A command takes an Action, a Magic Point and a Binding roll. A critical is free, and a fumble breaks the binding. Only a friendly spirit goes back into its fetish without a roll. Rivals for a fetish, or cult-mates for a place, oppose their Binding.

Several animists together can beat and bind a spirit too great for any of them, though none can then command it. A debt won that way is owed to their whole cult.`,
  },
  'mythras.summoning': {
    title: 'Summoning',
    text: `An animist in trance can call a spirit by its true name, or one bargained with before, from up to a kilometre for each point of Binding. It costs the spirit's Intensity in Magic Points.

A critical brings it in 1d3 rounds, and a success in 1d6 minutes. After a failure, wait a day. A fumble offends it until amends are made. The spirit then sets its Willpower against the summoning roll.

| | Allied | Neutral | Hostile |
|---|---|---|---|
| Animist wins | Serves for the whole scenario | Serves once | Obeys, and twists the order |
| Spirit wins | Serves once, and parts as a friend | Leaves | Attacks |

A predator also needs something from its quarry's person to burn, and a creature to wear.`,
  },
  'mythras.spirit-combat': {
    title: 'Spirit combat',
    text: `It may look like a duel, a riddle game or a bad memory. Spirits use Spectral Combat, animists Binding and everyone else Willpower, with damage from half of it.

Initiative is 1d10 plus the bonus. Each attack or parry costs an Action Point and is a differential roll. A hit that is not parried takes Spirit Damage from Magic Points, and at none the fighter is helpless.

| Special Effect | Who | Does |
|---|---|---|
| Bleed Essence | Either, on a critical | The foe loses a point each cycle |
| Compel Bargain | Attacker | Influence against Willpower, to end it with a deed owed |
| Drive Off | Mortal attacker | The spirit resists the attack roll or leaves |
| Leech Strength | Attacker, on a critical | Gains the points that the foe loses |
| Obscure | Defender, on a critical | Unseen by the attacker until it strikes back |
| Possess | Spirit attacker | The mortal resists the attack roll or is possessed |
| Psychic Stun | Either | The foe misses a turn |
| Restrain | Either, if mortal | The spirit cannot flee or turn on another |
| Spirit Lance | Attacker | The better of two damage rolls |
| Sunder Binding | Either, when a spirit fumbles | Its binding breaks |
| Suppress Ability | Either, if mortal | One of the spirit's abilities stops |
| Turn Back | Defender | The attacker takes its own damage |
| Withdraw | Defender | Leaves the fight |

A discorporate animist flees by beating every foe's skill with Trance. One of a pack can simply go while another stays. A soul without Trance must win or be rescued.`,
  },
  'mythras.defeat': {
    title: 'After a defeat',
    text: `The victor picks from what it is able to do. Many fights are only tests, and end in respect.

- **Possessed**, by a spirit that can. **Bound**, by an animist. **Exorcised**, if the loser had a host.
- **Obligation:** one service buys its freedom.
- **Expelled:** a soul is sent back to its body. **Ignored:** nothing happens.
- **Dissipated:** destroyed by a Deadly spirit, or by an animist whose cult knows how. An Eternal spirit returns, unless a bane ate it.
- **Sundered:** a Deadly spirit cuts the soul loose. The body dies and a new spirit remains.

A wraith beaten in the material world is gone for a day. Only in the Spirit World can it be ended.`,
    houseTables: [deadly.id, numbers.id],
  },
  'mythras.combat-options': {
    title: 'Tenacity and physical damage',
    text: `Two options suit settings where Magic Points are scarce. Choose one when a fight starts.

- **Tenacity.** Damage comes off a separate pool equal to POW, which refills after a day's rest in one's own world.
- **Physical damage.** Mortals take it on a hit location, less a point of psychic armour for each 20% of Trance. A serious wound stops attacks for 1d3 turns, and a major wound loses the fight. Spirits still use Magic Points.`,
  },
  'mythras.magic-points': {
    title: 'Regaining Magic Points',
    text: `Each recovers only at home: a spirit in the Spirit World and a mortal in the body. A spirit bound into a living creature recovers too. One in a fetish, a place or a corpse does not, though an animist can give it Magic Points of their own.

A haunt never recovers by resting. It drains plants and animals whose POW is below its Intensity, which is why nothing thrives near it.`,
    houseTables: [numbers.id],
  },
  'mythras.possession': {
    title: 'Possession and exorcism',
    text: `- **Dominant:** the spirit runs the body with its own skills, while the host looks on. A Trance roll, or Insight with magical sight, reveals it.
- **Passive:** the host stays in charge, and suffers the spirit's powers.
- **Covert:** the same, but the host does not know. Finding it means beating its Stealth.

Nobody can cast out their own possessor. Another must defeat it and then exorcise it, or use magic made for the purpose, which a Persistent spirit ignores. The spirit can leave whenever it likes.

A curse works while its spirit holds a passive or covert possession, and a blessing while its spirit is called out. The Table applies both to a mortal's skills, Action Points, initiative and Hit Points.

**House:** a spirit can possess if it is an ancestor or has Curse, Disease, Passion or Puppeteer. Dominant possession needs an ancestor or Puppeteer, and covert possession needs Covert. Of several curses on one thing only the strongest counts, and so with blessings.`,
  },
  'mythras.disease': {
    title: 'Spirit-borne disease',
    text: `A spirit's conditions may cost up to its Intensity in all. It infects with an attack that wins a level of success. The victim rolls Endurance, less the spirit's Willpower over 100% if that is the higher skill.

| Roll | Course | Strikes |
|---|---|---|
| Critical | Chronic | Weekly |
| Success | Acute | Daily |
| Failure | Terminal | Hourly |
| Fumble | Possessed, and a carrier | Never |

Each bout adds the next condition, mildest first. Only magic or a Healing spirit of enough Intensity cures it, and not while the sickness spirit is still inside.`,
  },
  'mythras.embodying': {
    title: 'Embodying a spirit',
    text: `Taking an elemental or a shape-shifter into one's body is a command like any other. Each try at getting it out costs a Magic Point, so an animist can be stranded.

**An elemental** fills 2 m³ for each point of Intensity, and replaces STR, DEX and Hit Points. Its element spares the animist, but not clothes or friends. The opposing element does double damage. It is expelled with Trance, and its damage is then shared among the animist's locations: a serious wound needs a Hard Endurance roll, a major one a Formidable roll. The binding breaks if the form is destroyed or dismissed.

**A shape-shifter** gives the body of an average animal, and the animist keeps their skills. It is expelled with Binding. Wounds carry over, and any that become worse call for Endurance, a grade harder for each injured location.`,
    houseTables: [elementTable.id, animalTable.id, gradeTable.id],
  },
  'mythras.fetches': {
    title: 'Fetches',
    text: `A shaman wins a fetch by a quest. It is either the shaman's own soul woken, or an ally for life. It has 1d3 + Intensity abilities, keeps within the shaman's POW in metres, and can be given the shaman's Experience Rolls.

It colours its partner's habits, may take their Magic Points in a crisis, and leaves if they betray the tradition.`,
    houseTables: [diceTable.id],
  },
  'mythras.restless-dead': {
    title: 'Haunts, wraiths and the undead',
    text: `A **haunt** is made by a curse, a great passion or unfinished business: someone dying with a vow unkept stays on a d100 roll of POW or less. It pays a Magic Point to appear for POW minutes and one for each use of a power. It goes for good only when its tie is broken, by burial, by destroying an object or by righting the wrong.

A **wraith** keeps to its tomb. Only magic hurts it, and only magical weapons parry it. Magical armour takes its intensity off the blow.

An **undeath spirit** raises a corpse of SIZ up to its POW, and adds three times its Intensity to STR and CON.`,
    houseTables: [numbers.id],
  },
  'mythras.tricks': {
    title: 'Traps, stolen bodies and cheating death',
    text: `These are for your judgement.

- **Spirit traps.** Bind something hostile into a thing that is sure to be broken or burnt.
- **Souls in beasts.** A wicked cult can bind a beaten person's soul into an animal.
- **Body snatching.** The animist then moves into the empty body. No possession shows, but the animist's own body needs tending.
- **Surviving death.** A High Shaman may linger by beating the killing roll with Trance or, if you prefer, by a Willpower roll and a stated purpose. Magic Points return only in a new body, up to that body's POW, and an exorcism may be the end.`,
  },
})
