import { edited, emptyCampaign } from '@shared/campaign'

const blankCampaign = () => emptyCampaign({ name: 'Test' })

/** POW 14, INS 10 and CHA 11 give Spectral Combat 75% and Willpower 78%. */
export const WHISPERER = {
  name: 'Reed Whisperer',
  sheets: { mythras: { kind: 'animal nature', fields: { pow: 14, ins: 10, cha: 11 } } },
}

export const withSpirits = (...spirits) =>
  edited(blankCampaign(), (draft) => spirits.forEach((spirit) => draft.put('spirits', spirit)))

export const named = (names: string[]) => withSpirits(...names.map((name) => ({ ...WHISPERER, name })))

export const POWERS = Array.from({ length: 40 }, (_, index) => `Gift${index + 1}x`)

export const longWinded = () =>
  withSpirits({
    name: 'Long Tom',
    notes: `${'The tide comes in and goes out. '.repeat(150)}Finis.`,
    sheets: {
      veil: {
        fields: {
          hd: '9',
          powers: POWERS.map((name) => ({ name, detail: 'It chills a wader to the bone, at dusk.' })),
        },
      },
    },
  })

/** Everything that players must not see says HUSH. */
export const secretive = () =>
  edited(blankCampaign(), (draft) => {
    const told = { revealed: true, secrets: 'HUSH1', tags: ['HUSH2'], spiritName: 'HUSH3' }
    const notes = 'Known to all. %%HUSH4%% See [[HUSH5]].'
    draft.put('maps', { id: 'map', name: 'Coast', revealed: true })
    draft.put('locations', {
      id: 'fen',
      name: 'Fen',
      base: 17,
      notes,
      pin: { mapId: 'map', at: [5, 5] },
      ...told,
    })
    draft.put('locations', { id: 'crypt', name: 'HUSH5', parentId: 'fen' })
    draft.put('veilChanges', { reason: 'HUSH6', locationId: 'fen', amount: -4, start: 0 })
    const hidden = { trueName: 'HUSH7', wants: 'HUSH8', taboo: 'HUSH9', custom: { Plot: 'HUSH10' } }
    draft.put('spirits', { id: 'reed', ...WHISPERER, locationId: 'fen', notes, ...told, ...hidden })
    draft.put('spirits', { ...WHISPERER, name: 'HUSH11', locationId: 'fen' })
    draft.put('mortals', { id: 'corin', name: 'Corin', locationId: 'fen', revealed: true })
    draft.put('bonds', { kind: 'pact', spiritId: 'reed', mortalId: 'corin', terms: 'HUSH12', since: 0 })
    draft.put('notes', { name: 'HUSH13' })
    draft.put('log', { at: 0, sequence: 0, title: 'HUSH14' })
  })
