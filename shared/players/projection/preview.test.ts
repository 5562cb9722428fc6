import { expect, test } from 'vitest'
import { edited, TABLE_NAMES } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { marksIn, plantedCampaign } from '@shared/players/edition/testing/planted'
import { previewOf } from '.'

const campaign = plantedCampaign()
/** These need their ends revealed too, which the hidden ones lack. */
const JOINING = ['crossings', 'relations', 'memberships']
const revealable = TABLE_NAMES.filter(
  (table) => campaign[table].get?.('hidden')?.revealed === false && !JOINING.includes(table),
)

test.each(revealable)('one of the hidden %s is previewed as it will be once revealed', (table) => {
  const { plan, ...preview } = previewOf(campaign, table, 'hidden')
  expect(preview.caveat).toBe('It is not revealed yet. This is what players will get.')
  const marks = marksIn(JSON.stringify([preview, plan.being]))
  expect(marks).toContain(`hidden.${table}.name`)
  // A statblock names its rule system.
  const open = new RegExp(
    `^hidden.(${table}.(name|notes|recap|kind|looks|sign|voice|sheets.kind)|systems.name)$`,
  )
  expect(marks.filter((mark) => !open.test(mark))).toEqual([])
})

// A map's texts are painted, a sigil's seed is drawn, and a sheet's texts are worked into its statblock.
test.each(revealable.filter((table) => table !== 'maps'))(
  'the preview of one of the %s leaves out none of its own texts that players get',
  (table) => {
    const edition = playerEdition(
      edited(campaign, (draft) => draft.update(table, 'hidden', { revealed: true })),
    )
    const { name, byline, notes, plan, statblocks } = previewOf(campaign, table, 'hidden')
    const details = statblocks.flatMap(({ sections }) => sections.filter(({ title }) => title === 'Notes'))
    expect(marksIn(JSON.stringify([name, byline, notes, plan.being, details]))).toEqual(
      expect.arrayContaining(
        marksIn(JSON.stringify({ ...edition[table].get('hidden'), sheets: {}, sigil: null })),
      ),
    )
  },
)

test.each(['spirits', 'mortals'] as const)(
  'the statblocks of %s hold their looks, as exports do',
  (table) => {
    const described = edited(campaign, (draft) =>
      draft.update(table, 'hidden', { looks: 'Gaunt.%% Dead.%%' }),
    )
    const shown = JSON.stringify(previewOf(described, table, 'hidden').statblocks)
    expect(shown).toContain('Gaunt.')
    expect(shown).not.toContain('Dead.')
  },
)

test('a mortal’s portrait is previewed', () => {
  const portrait = { hash: 'a'.repeat(64), type: 'image/png', width: 4, height: 4 }
  const pictured = edited(campaign, (draft) => draft.update('mortals', 'hidden', { portrait }))
  expect(previewOf(pictured, 'mortals', 'hidden').plan.being.portrait).toEqual(portrait)
})

test('the preview lists a relation only if it and its other end are revealed', () => {
  const [own, shown, hidden] = [
    ['spirits', 'hidden'],
    ['mortals', 'shown'],
    ['mortals', 'hidden'],
  ].map(([table, id]) => ({ table, id }))
  const related = edited(campaign, (draft) => {
    draft.remove('relations', campaign.relations.keys())
    draft.remove('memberships', campaign.memberships.keys())
    draft.put('relations', { from: own, label: 'loves', to: shown, revealed: true })
    draft.put('relations', { from: own, label: 'hates', to: shown })
    draft.put('relations', { from: hidden, label: 'fears', to: own, revealed: true })
  })
  expect(previewOf(related, 'spirits', 'hidden').ties).toEqual([expect.stringContaining(' loves ')])
})

test('a crossing to a hidden place says why players get nothing', () => {
  expect(previewOf(campaign, 'crossings', 'shown').caveat).toContain('both of its ends')
  expect(previewOf(campaign, 'crossings', 'shown').name).toBeUndefined()
})

test('a record that is undone under its preview is said to be gone', () => {
  expect(previewOf(campaign, 'zones', 'undone').caveat).toBe('It is no longer in the campaign.')
})
