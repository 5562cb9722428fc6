import { topicsOf } from '@shared/rules'
import { checkRulings, oppressionRules, possessionLengths } from './house'
import { margins } from '@shared/world/veil'

export const topics = topicsOf({
  'veil.checks': {
    title: 'Veil Checks',
    text: `To reach across, a spirit rolls **d20 + half its HD**, rounded down, and needs the local DC or more. A 1 or a 20 has no special meaning. It gets one check a day for each Hit Die.

Circumstances adjust the roll. *Resonance*, a scene steeped in whatever the spirit feeds on, gives +4.

**House:** 3+1 HD counts as 3, and a spirit under 1 HD still has one check a day and ten minutes. The count starts afresh at dawn, and checks made while manifested are free.`,
    houseTables: [checkRulings.id],
  },
  'veil.manifestation': {
    title: 'Presence, Apparition and Manifestation',
    text: `| Level | What mortals meet | What the spirit gains |
|---|---|---|
| Presence | Nothing solid or visible; the sensitive catch hints | A clear view of our side |
| Apparition | A faint, bodiless figure | +4 on checks to act or use powers |
| Manifestation | A real body, for now | Acts without checks, unless a power demands one |

Each lasts ten minutes for every Hit Die, and then takes a new check. The daily limit is lifted meanwhile.

**House:** the margin of the check decides the level. An Apparition's +4 helps powers, Oppression and possession, but not its own renewal. Any successful renewal holds the level, and a better margin raises it. A full Manifestation oppresses and possesses without a check.`,
    houseTables: [margins.id, checkRulings.id],
  },
  'veil.liminal': {
    title: 'Seeing and moving in the Liminal',
    text: `The Liminal shares our geography. From there our world looks smeared and sounds muffled, the more so where the Veil is strong: nearly clear at DC 10, and mere colours and shapes from DC 20.

A spirit that cannot fly drifts within 30 ft of a surface. It can rise along a wall or tower and keep the height it has reached, but needs something beside it to go higher. Passing through anything solid or living halves its speed.`,
  },
  'veil.touch': {
    title: 'Touching and harming spirits',
    text: `Contact runs both ways: whatever can lay hands on a mortal can be struck back. Holy and magical arms reach even into the Liminal, provided that their bearer can perceive the target. The GM judges both.`,
  },
  'veil.oppression': {
    title: 'Oppression',
    text: `A spirit that passes a Veil Check can lean on a mortal's mind, forcing a Will save. Passing it shuts that spirit out until the next day. Failing adds a level of Oppression.

Each level is −1 on Will saves against Oppression and possession, and on any roll against things of the spirit's own nature, such as terror for a fear spirit.

**House:** a save is d20 + bonus − Oppression against the mortal's target. Levels from every spirit count against the save, but only a spirit's own count towards its threshold. They fade with each untroubled day, dawn to dawn.`,
    houseTables: [oppressionRules.id],
  },
  'veil.possession': {
    title: 'Possession',
    text: `With enough Oppression on a mortal (3 levels, unless its sheet differs), a spirit may make a Veil Check to force another Will save. A pass holds it off for the day. A failure hands over the body, for longer the worse the roll.

Whenever that interval runs out the host saves again. A pass throws the spirit out for the day; a failure starts the same interval over. The third such failure **anchors** it, and only force will remove it: that is as near as these rules come to an exorcism.

The possessor fights with the host's HD, AC, saves, movement and attacks, and keeps its own powers. Wounds fall on the host alone. The host's death drives it out, or ends it if its legend says so. Turning, mind magic and anything else aimed at the spirit meets the spirit's own HD and saves.`,
    houseTables: [possessionLengths.id],
  },
  'veil.chimera': {
    title: 'Chimera',
    text: `Fae, djinn and their like are partly flesh. Any successful check brings one wholly across, and it stays without further rolls. Going home is the hard part: that takes a Veil Check of its own.`,
  },
})
