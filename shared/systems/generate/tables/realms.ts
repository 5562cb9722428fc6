import type { StyleId } from '@shared/campaign'
import { words, type Motif } from '../motif'
import { ancestor, ghost, sickness } from './dead'
import { air, dark, earth, fire, water } from './elements'
import { beast, fae, green, hearth, ideal } from './living'

/** The families of spirits that live in a realm, and the marks that it leaves on them. */
export interface Natives {
  motifs: Motif[]
  places: string[]
  trimmings: string[]
}

export const NATIVES: Partial<Record<StyleId, Natives>> = {
  adrift: {
    motifs: [air, fire, ideal],
    places: words('the last mooring, the upturned isle, the rope bridge, the falling stream'),
    trimmings: [
      'Its feet have never touched the ground.',
      'Pebbles circle it like small moons.',
      'A wind that nobody else feels is always tugging at it.',
      'Stars show through it when it stands still.',
      'It trails a length of frayed mooring rope.',
      'Whatever it lets go of stays where it was left, in the air.',
    ],
  },
  underworld: {
    motifs: [ghost, ancestor, dark, earth],
    places: words('the black ferry, the dripping stair, the ash fields, the echoing vault'),
    trimmings: [
      'Its eyes have closed over for want of light.',
      'Black water drips from it and leaves nothing wet.',
      'Pale fungus glows in its creases.',
      'Its echo answers before it has finished speaking.',
      'It sheds warm ash with every step.',
      'It has stood so long that stone has dripped over its shoulders.',
    ],
  },
  tree: {
    motifs: [green, beast, hearth],
    places: words('the great fork, the knot hole, the amber well, the broken bough'),
    trimmings: [
      'Its age can be counted in the rings of its eyes.',
      'It buds, leafs and withers in the course of a conversation.',
      'Amber beads on it like sweat.',
      'Something small is nesting in it.',
      'It puts down roots if it is kept waiting.',
      'Its shadow is dappled, as if by leaves.',
    ],
  },
  mirror: {
    motifs: [water, ghost, sickness],
    places: words('the sunken square, the weed-hung gate, the silver shallows, the drowned bridge'),
    trimmings: [
      'It drifts and sways in a current that is not there.',
      'Its words come out as bubbles, and are heard when they burst.',
      'It copies whoever faces it, left for right.',
      'Small fish shelter inside it.',
      'It wears the face of someone who still lives above.',
      'Barnacles have closed one of its eyes.',
    ],
  },
  web: {
    motifs: [fae, ideal],
    places: words('the knot of roads, the hall of masks, the dew gate, the cut thread'),
    trimmings: [
      'It wears a mask, and another beneath that.',
      'A silver thread runs from it to everyone who owes it a favour.',
      'It bows exactly as low as each guest deserves.',
      'Moths attend it like pages.',
      'It wears one court’s colours, lined with another’s.',
      'Dew gathers on it whenever someone lies.',
    ],
  },
}
