import { topicsOf } from '@shared/rules'
import { circleRules, rankTable, summoningOdds } from './house'

export const topics = topicsOf({
  'osr.pacts': {
    title: 'Pacts',
    text: `A pact trades a mortal's offering or service for a spirit's favour, once or down the generations, for one person or a whole land. The terms are whatever both will accept.

A spirit that defaults is hurt and may be destroyed, but one that feels cheated will do the least it can, and one left unpaid withholds its side. A pact that nobody honours still stands. Only both parties together can end it.`,
  },
  'osr.summoning': {
    title: 'Summoning',
    text: `An *empty* summoning is an open invitation, and usually draws somebody. A *named* one is heard by that spirit alone, which feels the pull but may ignore it or resent it.

What follows is normally haggling. Forcing obedience needs a good circle, and the GM judges how well it goes.`,
    houseTables: [summoningOdds.id],
  },
  'osr.circles': {
    title: 'Magic circles',
    text: `Magic cannot cross a circle, in either direction. It holds wizards, dragons and demons, and means nothing to ordinary folk.

| Circle | DC to build | To trap | Against magic |
|---|---|---|---|
| Simple | 5 | +1 | +1 |
| Minor | 10 | +2 | +4 |
| Major | 15 | +4 | +8 |
| Master | 15 or more | +6 | +12 |

A captive can test its will against the keeper, who stands at the circle's locus, usually its north. If it wins, the circle is broken.

**House:** building is d20 + level against the DC. Breaking out is d20 + HD against d20 + the keeper's level + the bonus to trap, and the keeper wins ties. With nobody at the locus, the circle rolls with its own bonus alone.`,
    houseTables: [circleRules.id],
  },
  'osr.ranks': {
    title: 'Rank, names and powers',
    text: `Spirits run from Common through Uncommon, Knight, Lower Nobility and Higher Nobility to Royal. Rank sets a spirit's Will, the force it can bring to bear. The great need few names; the least have a string of them.

A GM who wants a fixed list gives them 1, 2, 1d3+1, 1d4+2, 1d6+2 and 1d8+2 powers, by rank. Otherwise Authority alone says what they can do.`,
    houseTables: [rankTable.id],
  },
  'osr.authority': {
    title: 'Authority',
    text: `A spirit acts directly only on what lies within its Authority. An **elemental** spirit always commands its element, and with rank, things akin to it: a common water spirit has no hold on ice, though a knight has. A **cognitive** spirit commands its ideal, which it can stir up or drain away, and works to spread it. Whether it is an angel or a demon depends on who is asked.

Long attachment widens Authority, very slowly. A mortal friend can come to fall within it. The GM judges what it covers, and which boons it can give.`,
  },
  'osr.hosting': {
    title: 'Mediums and hosting',
    text: `The greater a spirit, the less it can touch the world, unless a medium lends it a body. In return the medium has as many powers as the spirit's rank, and whatever boons suit its Authority.

A medium whose level is at least the spirit's HD or DT is safe for as many hours as the difference, and at least one. After that each full ten minutes costs 1 CON. A weaker medium pays the difference in CON every ten minutes from the start.

CON returns at a point a day. At 0 the medium dies. Regeneration and Shapeshifting use up hosting time, ten minutes at a go.

**House:** the article both forbids hosting a stronger spirit and gives an example of it. The example is followed.`,
  },
})
