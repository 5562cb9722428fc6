import { sampleCampaign } from '@resources/sample'
import { MAP_PICTURE, PORTRAIT } from '@shared/archive/testing/campaigns'
import { discard, edited, type Campaign } from '@shared/campaign'
import { setUnfinished, writeLog } from '@shared/play'
import { pickOf } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'

/** The sample, with what it lacks: pictures, homebrew in use and a trash. Its pictures are in `PICTURES`. */
export const fullCampaign = (): Campaign =>
  edited(sampleCampaign(), (draft) => {
    draft.put('maps', { id: 'plan', name: 'Old plan', background: { kind: 'image', image: MAP_PICTURE.ref } })
    for (const system of SYSTEMS) {
      const own = system.catalogues.map(({ id, noun }) =>
        draft.put('homebrew', { id: `own ${id}`, catalogue: id, name: `Own ${system.id} ${noun}` }),
      )
      const kind = own.find(({ catalogue }) => catalogue === system.spirit.kinds.id)!
      const powers = own.filter((entry) => entry !== kind).map((entry) => pickOf(entry))
      const sheets = { [system.id]: { kind: kind.id, fields: { powers } } }
      draft.put('spirits', { id: system.id, name: `Own ${system.id} spirit`, portrait: PORTRAIT.ref, sheets })
    }
    writeLog(draft, 'The party sets out', [])
    setUnfinished(draft, { encounter: { systemId: 'veil', seed: 'fen', locationId: null, spiritId: null } })
    discard(draft, 'notes', [draft.put('notes', { id: 'torn', name: 'Torn page' }).id], 0)
  })
