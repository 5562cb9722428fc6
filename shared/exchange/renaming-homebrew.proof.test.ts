import fc from 'fast-check'
import { expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/players/edition'
import { rulesOf } from '@shared/rules'
import { sheetIn, sheetWords, statblockOf, BUILT_IN_SYSTEMS } from '@shared/systems'
import { homebrewCampaign } from '@shared/systems/testing/homebrew'
import { FULL_PROOF } from '@shared/testing/proof'
import { exportersIn } from './export'

/** The others embed fonts, and draw the same statblocks. */
const TEXT_FORMATS = exportersIn('command', 'statblocks').filter(({ id }) => id !== 'pdf' && id !== 'html')

const numRuns = FULL_PROOF ? 500 : 20

const renamed = (campaign, names: [id: string, name: string][]) =>
  names.reduce(
    (each, [id, name]) => edited(each, (draft) => draft.update('homebrew', id, { name })),
    campaign,
  )

/** Each spirit's figures in its own system. */
function figuresIn(campaign) {
  const rules = rulesOf(campaign)
  return BUILT_IN_SYSTEMS.map((system) => {
    const sheet = sheetIn(campaign.spirits.get(system.id), system, rules)
    const derived = system.spirit.derive(sheet, rules).filter(({ type }) => type !== 'text')
    return {
      derived: derived.map(({ key, value, overridden }) => ({ key, value, overridden })),
      stats: system.spirit.stats(sheet, rules),
      problems: system.spirit.problems(sheet, rules).length,
    }
  })
}

/** All that is shown, searched or exported, in every system and both editions. */
async function outputsOf(whole) {
  const outputs = [whole, playerEdition(whole)].flatMap((campaign) => {
    const spirits = [...campaign.spirits.values()]
    const asked = [undefined, ...BUILT_IN_SYSTEMS]
    return [
      JSON.stringify(spirits.map((spirit) => sheetWords(spirit, rulesOf(campaign)))),
      ...asked.map((system) =>
        JSON.stringify(spirits.map((spirit) => statblockOf(campaign, spirit, system))),
      ),
      ...asked.flatMap((system) =>
        TEXT_FORMATS.flatMap((format) =>
          spirits.map((spirit) => format.write({ campaign, spirits: [spirit], system })),
        ),
      ),
    ]
  })
  // A dnd5e actor carries a checksum of each of its texts.
  return (await Promise.all(outputs)).map((output) => output.replace(/"readsAs": "\w+"/g, ''))
}

const ids = [...homebrewCampaign('').homebrew.keys()]
const takenNames = BUILT_IN_SYSTEMS.flatMap(({ catalogues }) => catalogues).flatMap((catalogue) =>
  catalogue.entries(rulesOf(homebrewCampaign(''))).map(({ name }) => name),
)

it('changes no figure or override by renaming homebrew, even to a name that is taken', () => {
  const name = fc.oneof(fc.constantFrom(...takenNames), fc.stringMatching(/^[A-Za-z][\w :()]{0,12}$/))
  const renames = fc.array(fc.tuple(fc.constantFrom(...ids), name), {
    minLength: 1,
    maxLength: 30,
    size: 'max',
  })
  fc.assert(
    fc.property(fc.string(), renames, (seed, names) => {
      const campaign = homebrewCampaign(seed)
      expect(figuresIn(renamed(campaign, names))).toEqual(figuresIn(campaign))
    }),
    { numRuns },
  )
})

it('shows the new name wherever it showed the old, and changes nothing else', async () => {
  await fc.assert(
    fc.asyncProperty(fc.string(), fc.subarray(ids, { minLength: 1 }), async (seed, chosen) => {
      const campaign = homebrewCampaign(seed)
      const names = chosen.map((id) => campaign.homebrew.get(id).name)
      // Of the same length, since some formats wrap their lines.
      const newName = (name: string) => name.replace(/q$/, 'z')
      const before = await outputsOf(campaign)
      const after = await outputsOf(
        renamed(
          campaign,
          chosen.map((id, index) => [id, newName(names[index])]),
        ),
      )
      expect(after).toEqual(
        before.map((output) => output.replace(new RegExp(names.join('|'), 'gi'), newName)),
      )
    }),
    { numRuns: FULL_PROOF ? 100 : 1 },
  )
})

it('names every homebrew entry that a spirit holds or always has, in every format and both editions', async () => {
  const whole = homebrewCampaign('named')
  for (const campaign of [whole, playerEdition(whole)])
    for (const format of TEXT_FORMATS) {
      const output = await format.write({ campaign, spirits: [campaign.spirits.get('mythras')] })
      for (const name of ['Qxmythraskindsq', 'Qxmythrasabilitiesq', 'Qxinnateq', 'Qxmythraseffectsq'])
        expect(output, format.id).toContain(name)
    }
})
