import { spellsOf } from './spell'

export const PRIMAL = spellsOf('primal', {
  basic: {
    'Detect Mana': [
      'invocation, power 1',
      'Nearby enchanted things and people glow by their strength, and possession usually shows. Touch reveals more.',
      'Shows nothing that is wrapped in undyed silk.',
      'concentration',
    ],
    Dissipate: [
      'invocation, power 1',
      'A counterspell that thins the flow to a spell being cast, so that it needs more mana or fizzles. The caster must see it coming.',
      'Fails if the caster is holding their breath.',
    ],
    'Unbind Mana': [
      'ritual 5–15 min, power 1+',
      'Ends an enchantment or ruins a simple magic item, given about as much power as made it.',
      'A knot must be untied while it is cast.',
    ],
  },
  advanced: {
    'Anti-Magic Ward': [
      'ritual 5 min, power 2',
      'A ring or line that no magical effect can cross.',
      'A cat that crosses it leaves a gap.',
      30,
    ],
    'Dispel Magic': [
      'invocation, power 1+',
      'Unbind Mana, done in moments.',
      'Cannot undo the same caster’s work twice in a day.',
    ],
    Disrupt: [
      'invocation, power 2',
      'A counterspell that floods another’s spell, making it harder and its flashback worse. If it holds, it may come out stronger and warped.',
      'Every bell in earshot rings once.',
    ],
    'Enchant Item': [
      'ritual 30 min per power level, power 1+',
      'Puts an invocation, prepared or not, into a scroll, dust or potion. Lasting items take hours or days.',
      'The item must never have been sold.',
      'consumable',
    ],
  },
  master: {
    'Anti-Magic Area': [
      'ritual 5 min, power 2',
      'Stills the mana in an area, so that spells and innate powers all but fail there.',
      'Ends if anyone inside sings.',
      30,
    ],
    'Mana Drain': [
      'invocation, power 2',
      'A counterspell that steals the mana of another’s spell. It must be spent on an invocation or let go gently; an interruption brings flashback.',
      'The caster must be barefoot or touching iron.',
    ],
  },
})
