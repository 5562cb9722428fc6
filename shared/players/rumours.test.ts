import { range } from 'es-toolkit'
import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { rumourOf } from './rumours'

/** All that is said of many sightings, when these records are revealed. */
function talk(...known) {
  const campaign = edited(emptyCampaign({ name: 'Test' }), (draft) => {
    const put = (table, id, fields) => draft.put(table, { id, revealed: known.includes(id), ...fields })
    const image = { hash: '0'.repeat(64), type: 'image/png', width: 8, height: 8 }
    draft.put('pictures', { name: 'HIDDEN.png', image })
    put('locations', 'marsh', { name: 'Greymarsh' })
    put('locations', 'crypt', { name: 'Crypt %%HIDDEN%%', parentId: 'marsh' })
    put('mortals', 'reeve', { name: 'Reeve' })
    put('mortals', 'heir', { name: 'HIDDEN heir' })
    put('spirits', 'wisp', {
      name: 'HIDDEN wisp',
      looks: '![[HIDDEN.png|300]] A heron %%HIDDEN%% with the eyes of [[HIDDEN heir]].',
      secrets: 'HIDDEN',
    })
  })
  const sighting = { spiritId: 'wisp', locationId: 'crypt', witnessId: 'reeve', level: 'manifestation' }
  return range(30)
    .map((id) => rumourOf(campaign, { ...sighting, id }))
    .join('\n')
}

it('tells nothing of a place, a witness or a spirit that players do not know', () => {
  expect(talk()).toContain('in a lonely place')
  expect(talk()).not.toMatch(/HIDDEN|Greymarsh|Crypt|Reeve|heron/)
})

it('falls back on the nearest place that they know', () => {
  expect(talk('marsh')).toContain('somewhere in Greymarsh')
  expect(talk('marsh')).not.toContain('Crypt')
})

it('uses what is revealed, without its secrets or the spirit’s name', () => {
  const told = talk('marsh', 'crypt', 'reeve', 'wisp')
  for (const words of ['at Crypt', 'Reeve', 'A heron']) expect(told).toContain(words)
  expect(told).not.toMatch(/HIDDEN|300/)
})
