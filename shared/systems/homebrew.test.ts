import { describe, expect, it } from 'vitest'
import { discard, edited, emptyCampaign, restoreDiscarded } from '@shared/campaign'
import { generateSpirit } from './generate'
import { entryChoices, rulesOf, typedPick } from '@shared/rules'
import { builtIn } from './testing/built-in'
import { detachHomebrew, detachInTrash, namesakeLinks, sheetWords, shownHomebrew, statblockOf } from '.'
import { homebrewCampaign, ownId } from './testing/homebrew'
import { derivedBy, named, printed, sheet, spiritWith, withHomebrew, withNumbers } from './testing/sheets'

const mythras = builtIn('mythras')
const { kinds, powers } = mythras.spirit
const campaign = homebrewCampaign('test')

const deleted = (from, id) =>
  edited(from, (draft) => {
    const entry = from.homebrew.get(id)
    detachInTrash(draft, entry)
    discard(draft, 'homebrew', [id], 0, (deletion) => detachHomebrew(deletion, entry))
  })
const restored = (from, index = -1) =>
  edited(from, (draft) => restoreDiscarded(draft, [...from.trash.keys()].at(index)))
const shown = (from) => JSON.stringify([...from.spirits.values()].map((spirit) => statblockOf(from, spirit)))

describe('deleting homebrew', () => {
  it.each([...campaign.homebrew.values()].filter(({ name }) => shown(campaign).includes(name)))(
    'leaves the name of $name on its sheets, and restoring gives its rules back',
    ({ id, name }) => {
      const without = deleted(campaign, id)
      expect(shown(without)).toContain(name)
      expect(shown(without)).not.toContain(id)
      expect(restored(without).spirits).toEqual(campaign.spirits)
      expect(restored(without).homebrew).toEqual(campaign.homebrew)
    },
  )

  it('leaves its name on a spirit in the trash too', () => {
    const binned = edited(campaign, (draft) => discard(draft, 'spirits', ['veil'], 0))
    expect(restored(deleted(binned, ownId('veil.kinds')), 0).spirits.get('veil').kind).toBe('Qxveilkindsq')
  })
})

describe('a word that homebrew is later named after', () => {
  const imported = edited(emptyCampaign({ name: 'Test' }), (draft) => {
    const sheets = { runequest: sheet({ pow: 10, powers: named('Curdle') }, 'bog imp') }
    draft.put('spirits', { id: 'imp', name: 'Imp', kind: 'bog imp', sheets })
    draft.put('homebrew', {
      id: 'kind',
      catalogue: 'runequest.kinds',
      name: 'Bog Imp',
      fields: { skill: 85 },
    })
    draft.put('homebrew', { id: 'power', catalogue: 'runequest.powers', name: 'Curdle' })
    draft.put('homebrew', { id: 'other', catalogue: 'veil.powers', name: 'Curdle' })
  })
  const linked = (id) =>
    edited(imported, (draft) => draft.apply(namesakeLinks(imported, imported.homebrew.get(id))))
  const skillIn = (each) =>
    derivedBy(builtIn('runequest').spirit, each.spirits.get('imp').sheets.runequest, rulesOf(each))
      .spiritCombat

  it('takes its rules only when linked', () => {
    expect([skillIn(imported), skillIn(linked('kind'))]).toEqual([50, 85])
    expect(linked('kind').spirits.get('imp').kind).toBe('kind')
    expect(linked('power').spirits.get('imp').sheets.runequest.fields.powers).toEqual([
      { name: 'Curdle', entryId: 'power' },
    ])
  })

  it('is left alone by a namesake in another catalogue', () => {
    expect(namesakeLinks(imported, imported.homebrew.get('other'))).toEqual([])
  })
})

describe('homebrew with a name that is taken', () => {
  const rules = withHomebrew(
    { id: 'first', catalogue: kinds.id, name: 'Haunt' },
    { id: 'second', catalogue: kinds.id, name: 'Haunt' },
  )

  it('is chosen by that name, and each namesake by a label of its own', () => {
    const labels = entryChoices(kinds, rules).filter(({ label }) => label.startsWith('Haunt'))
    expect(labels.map(({ label }) => label)).toEqual(['Haunt (built-in)', 'Haunt', 'Haunt (2)'])
    expect(labels.map(({ label }) => kinds.named(rules, label.toUpperCase()).id)).toEqual([
      'haunt',
      'first',
      'second',
    ])
  })

  it('is rolled by name, while the built-in one is rolled by its id', () => {
    const rolled = (kind) => generateSpirit({ seed: 'a', system: mythras, kind }, rules).sheets.mythras.kind
    expect([rolled('Haunt'), rolled('haunt')]).toEqual(['first', 'haunt'])
  })
})

describe('a variant', () => {
  it('follows the house rule of its kind', () => {
    const numbers = mythras.houseTables.find(({ id }) => id === 'mythras.numbers')
    const { homebrew } = withHomebrew({ id: 'own', catalogue: kinds.id, name: 'Grey lady', basedOn: 'haunt' })
    const rules = { ...withNumbers(numbers, { hauntCombat: 30 }), homebrew }
    expect(derivedBy(mythras.spirit, sheet({ pow: 14, cha: 11 }, 'own'), rules).spectralCombat).toBe(
      30 + 14 + 11,
    )
  })

  it('follows the special rules of its ability, and takes a detail after its bracket', () => {
    const rules = withHomebrew({ id: 'own', catalogue: powers.id, name: 'Bless (variant)', basedOn: 'bless' })
    const pick = typedPick(powers, 'Bless (variant) (Movement Rate)', rules)
    expect(Object.keys(printed(mythras.spirit, sheet({ pow: 14, powers: [pick] }), rules))).toContain(
      'Bless (variant), Movement Rate +2',
    )
  })
})

it('shows players what a kind always has, and nothing that it might have picked', () => {
  const rules = withHomebrew(
    { id: 'kind', catalogue: kinds.id, name: 'Imp', fields: { innate: ['always'], options: ['maybe'] } },
    { id: 'always', catalogue: powers.id, name: 'Curdle' },
    { id: 'maybe', catalogue: powers.id, name: 'Sour' },
  )
  expect(shownHomebrew([spiritWith({ mythras: sheet({}, 'kind') })], rules).map(({ id }) => id)).toEqual([
    'kind',
    'always',
  ])
})

it('finds a spirit by an innate ability, a spell, a detail or a resonance', () => {
  const spirit = spiritWith({
    mythras: sheet({ powers: [{ name: 'Spellcasting', detail: 'Befuddle' }] }, 'wraith'),
    runequest: sheet({ spells: named('Demoralize') }),
    veil: sheet({ resonance: 'mourning' }),
  })
  expect(sheetWords(spirit, withHomebrew())).toEqual(
    expect.arrayContaining(['Wither', 'Befuddle', 'Demoralize', 'mourning']),
  )
})
