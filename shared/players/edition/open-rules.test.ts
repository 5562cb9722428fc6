import { expect, test } from 'vitest'
import { edited, emptyCampaign, toDocument } from '@shared/campaign'
import { checkCampaignRules, HOUSE_TABLES, statblockOf } from '@shared/systems'
import { oddRules, spells } from '@shared/systems/rip/spells'
import { playerEdition } from '.'

test('players get the homebrew spell that a revealed spirit has, and no odd rule', () => {
  const house = { [oddRules.id]: [{ spell: 'Fireball', rule: 'HUSH on Tuesdays' }] }
  const campaign = edited(emptyCampaign({ name: 'Fen', house }), (draft) => {
    const fields = { oddRule: 'HUSH near salt', untilSunrise: true }
    draft.put('homebrew', { id: 'reek', catalogue: spells.id, name: 'Reek', fields })
    draft.put('homebrew', { catalogue: spells.id, name: 'HUSH unused' })
    const sheets = { rip: { fields: { powers: [{ entryId: 'reek', name: 'Reek' }] } } }
    draft.put('spirits', { name: 'Wisp', revealed: true, sheets })
  })
  checkCampaignRules(campaign)

  const edition = toDocument(playerEdition(campaign))
  expect(edition.homebrew).toMatchObject([{ name: 'Reek', fields: { untilSunrise: true } }])
  expect(JSON.stringify(edition)).not.toContain('HUSH')
})

test.each(HOUSE_TABLES)('the edition opens with any cell of “$title” secret', ({ id, schema, defaults }) => {
  const secretRows = Object.entries(defaults[0])
    .flatMap(([key, text]) =>
      [`%%${text}%%`, `${text}%%HUSH%%`].map((cell) => [{ ...defaults[0], [key]: cell }]),
    )
    .filter((rows) => schema.safeParse(rows).success)
  for (const rows of [defaults, ...secretRows]) {
    const edition = playerEdition(emptyCampaign({ name: 'Fen', house: { [id]: rows } }))
    expect(() => checkCampaignRules(edition)).not.toThrow()
    expect(JSON.stringify(edition.settings.house)).not.toContain('%%')
  }
})

test('a secret cell is blank where it may be, and withheld where it may not', () => {
  const headed = (label) => HOUSE_TABLES.find(({ columns }) => columns[0].label === label)
  const told = ({ id, defaults }) =>
    playerEdition(emptyCampaign({ name: 'Fen', house: { [id]: [{ ...defaults[0], name: '%%HUSH%%' }] } }))
      .settings.house[id][0].name
  expect(told(headed('Species'))).toBe('')
  expect(told(headed('Degree'))).toBe('???')
})

test.each(['undeath %%a lich%%', 'Undeath spirit ||a lich||'])(
  'the kind “%s” has the rules of its open part',
  (kind) => {
    const withKind = (kind) =>
      edited(emptyCampaign({ name: 'Fen' }), (draft) => {
        const sheets = { mythras: { kind, fields: { pow: 20, int: 13, cha: 12 } } }
        draft.put('spirits', { id: 'wisp', name: 'Wisp', revealed: true, sheets })
      })
    const statblock = (campaign) => statblockOf(campaign, campaign.spirits.get('wisp'))
    const [gm, plain] = [statblock(withKind(kind)), statblock(withKind('undeath'))]
    expect(gm.rows).toEqual(plain.rows)
    expect(gm.subtitle).toContain('(Secret: a lich)')
    expect(statblock(playerEdition(withKind(kind)))).toEqual(plain)
  },
)
