import type { Draft, InputOf } from '@shared/campaign'
import { court, mortal, place, spirit } from './refs'

type Member = Omit<InputOf<'memberships'>, 'id' | 'courtId'>

const COURTS: (InputOf<'courts'> & { members: Member[] })[] = [
  {
    id: 'congregation',
    name: 'The Sunken Congregation',
    kind: 'cult',
    standing: 'hostile',
    revealed: true,
    territory: [place('chapel'), { table: 'zones', id: 'drowning' }, place('beacon')],
    wants: 'To finish the service, which cannot end until every name on the roll has answered.',
    notes:
      'Sixty-one people went into the [[Drowned Chapel]] that night, and they are still on the third hymn. Whoever drowns on this coast is shown to a pew.',
    secrets: 'There are sixty-two names on the roll. The last is [[Reeve Hobb]].',
    members: [
      { member: spirit('annis'), rank: 'Priest' },
      { member: spirit('choirboy'), rank: 'Treble', revealed: true },
      { member: spirit('light'), rank: 'Usher' },
      { member: mortal('reeve'), rank: 'Absent' },
    ],
  },
  {
    id: 'finders',
    name: 'The Queen’s Finders',
    kind: 'court',
    standing: 'wary',
    colour: 'russet',
    territory: [place('court'), place('strand'), place('eel-mill')],
    wants: 'Everything that nobody is looking after.',
    notes:
      'They never steal. By their law a thing is lost once it has gone forty years unclaimed, and then they come for it with a receipt.',
    secrets:
      'They must give back anything that its owner asks for by name. Nobody has thought to ask for the king.',
    members: [
      { member: spirit('queen'), rank: 'Queen' },
      { member: spirit('miller'), rank: 'Bailiff' },
      { member: spirit('owl'), rank: 'Huntsman' },
      { member: spirit('stag'), rank: 'Keeper of songs' },
    ],
  },
]

const RELATIONS: InputOf<'relations'>[] = [
  { id: 'roll', from: spirit('annis'), label: 'calls for', to: mortal('reeve') },
  { id: 'brother', from: spirit('choirboy'), label: 'is the brother of', to: mortal('reeve') },
  { id: 'sister', from: spirit('gran'), label: 'is the sister of', to: spirit('annis') },
  { id: 'heir', from: mortal('wren'), label: 'descends from', to: spirit('gran'), revealed: true },
  { id: 'doubt', from: mortal('odile'), label: 'distrusts', to: mortal('reeve'), revealed: true },
  { id: 'vigil', from: spirit('patience'), label: 'waits up for', to: mortal('odile'), revealed: true },
  { id: 'lodgers', from: spirit('mere'), label: 'is sick of', to: court('congregation') },
  { id: 'liege', from: spirit('reed'), label: 'serves', to: spirit('mere'), revealed: true },
  { id: 'clapper', from: spirit('cask'), label: 'feeds on', to: mortal('reeve') },
  { id: 'claim', from: court('finders'), label: 'lays claim to', to: place('chapel') },
  { id: 'king', from: spirit('queen'), label: 'has robbed', to: spirit('housecarl') },
  { id: 'prey', from: spirit('owl'), label: 'hunts', to: mortal('wren') },
  { id: 'toll', from: spirit('miller'), label: 'owes a toll to', to: spirit('toll') },
]

export function addCourts(draft: Draft): void {
  for (const { members, ...fields } of COURTS) {
    const courtId = draft.put('courts', fields).id
    for (const each of members)
      draft.put('memberships', { ...each, id: `${courtId}-${each.member.id}`, courtId })
  }
  for (const relation of RELATIONS) draft.put('relations', relation)
}
