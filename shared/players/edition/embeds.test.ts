import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { blocksOf, textOfRuns } from '@shared/world/prose/markdown'
import { playerView } from '.'

const players = playerView(
  edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('notes', { name: 'Vampire', notes: 'HUSH' })
    draft.put('notes', {
      name: 'Mill',
      revealed: true,
      secrets: 'HUSH',
      notes:
        '## Cellar\nWet. %%HUSH[^1]%% #HUSH\n\n![[Vampire]]\n## [[Vampire]] lair\nDark.\n## GM plan\nHUSH ^plan\n## End\nFin. ^HUSH\n\n[^1]: HUSH',
    })
  }),
)

it.each([
  ['![[Mill]]', '![[Mill]]', 'Mill/Cellar/Wet./??? lair/Dark./End/Fin.'],
  ['![[Mill#^HUSH]]', '![[Mill#^1]]', 'Mill/Fin.'],
  ['![[Mill#Cellar|Vampire]]', '![[Mill#Cellar]]', 'Mill/Cellar/Wet.'],
  ['a![[Mill#GM plan]]![[Mill#^plan]]![[Mill#Vampire lair]]', 'a', 'a'],
  ['a ![[Vampire]] ![](Vampire.md) ![[Nothing]]', 'a', 'a'],
  ['[the count](People/Vampire.md) [Vampire](Vampire.md#Lair)', 'the count ???', 'the count ???'],
  ['|a|b|\n|-|-|\n|c|#twist|', '|a|b|\n|-|-|\n|c||', 'a · b/c'],
  ['a #plot-twist, #12', 'a, #12', 'a, #12'],
  ['[[#B]] [[#GM plan]]\n# B\n# GM plan', '[[#B]] ???\n# B', 'B ???/B'],
])('tells players %j as %j', (text, told, shown) => {
  expect(players.tell.prose(text)).toBe(told)
  const blocks = blocksOf(told, players.tell.names, players.pages)
  expect(blocks.map(({ runs }) => textOfRuns(runs)).join('/')).toBe(shown)
})
