import { sampleCampaign } from '@resources/sample'
import { MAP_PICTURE, PORTRAIT } from '@shared/archive/testing/campaigns'
import { discard, edited, type Campaign, type Point } from '@shared/campaign'
import { setUnfinished, writeLog } from '@shared/play'
import { pickOf } from '@shared/rules'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { addHollow } from '@shared/systems/testing/own-system'

function addStory(draft): void {
  const [spirit, other] = BUILT_IN_SYSTEMS.map(({ id }) => ({ table: 'spirits', id }))
  const { clock } = draft.campaign.settings
  draft.put('courts', { id: 'own', name: 'Own court' })
  draft.put('memberships', { id: 'own', courtId: 'own', member: spirit })
  draft.put('relations', { id: 'own', from: spirit, label: 'serves', to: other })
  draft.put('plots', { id: 'own', name: 'Own plot', owner: spirit, start: clock })
  const trigger = { kind: 'date', at: clock + 9000 }
  draft.put('plotSteps', { id: 'own', plotId: 'own', order: 1, name: 'Own step', trigger })
  draft.put('truths', { id: 'own', name: 'Own truth' })
  draft.put('clues', { id: 'own', name: 'Own clue', truthId: 'own', sources: [spirit] })
  draft.put('sightings', {
    id: 'own',
    spiritId: spirit.id,
    at: clock - 600,
    level: 'presence',
    roll: 12,
    bonus: 1,
    dc: 10,
  })
  draft.put('sessions', { id: 'own', name: 'Own session', pins: [spirit] })
}

/** The sample, with what it lacks: pictures (in `PICTURES`), homebrew and a GM's system in use, and a trash. */
export const fullCampaign = (): Campaign =>
  edited(sampleCampaign(), (draft) => {
    draft.put('maps', { id: 'plan', name: 'Old plan', background: { kind: 'image', image: MAP_PICTURE.ref } })
    const path = [100, 400].map((x): Point => [x, x])
    draft.put('routes', { id: 'own', name: 'Own line', kind: 'ley line', mapId: 'plan', path, shift: -2 })
    for (const system of BUILT_IN_SYSTEMS) {
      const own = system.catalogues.map(({ id, noun }) =>
        draft.put('homebrew', { id: `own ${id}`, catalogue: id, name: `Own ${system.id} ${noun}` }),
      )
      const kind = own.find(({ catalogue }) => catalogue === system.spirit.kinds.id)!
      const powers = own.filter((entry) => entry !== kind).map((entry) => pickOf(entry))
      const sheets = { [system.id]: { kind: kind.id, fields: { powers } } }
      draft.put('spirits', { id: system.id, name: `Own ${system.id} spirit`, portrait: PORTRAIT.ref, sheets })
    }
    draft.put('pictures', { id: 'own', name: 'Own picture.png', image: PORTRAIT.ref })
    draft.put('vaultFiles', { id: 'own', vault: 'Own vault', path: 'Gone.md', source: 'Deleted here.' })
    addHollow(draft)
    addStory(draft)
    writeLog(draft, 'The party sets out', [])
    setUnfinished(draft, { encounter: { systemId: 'veil', seed: 'fen', locationId: null, spiritId: null } })
    discard(draft, 'notes', [draft.put('notes', { id: 'torn', name: 'Torn page' }).id], 0)
  })
