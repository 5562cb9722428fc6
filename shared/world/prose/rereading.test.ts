import fc from 'fast-check'
import { expect, it } from 'vitest'
import { applyDiff, Draft, edited, emptyCampaign } from '@shared/campaign'
import { LinkIndex } from './link-index'
import { tagReader, tagsIn } from './tags'

const PIECES = [
  '[[Ash]]',
  '[[Elm|a]]',
  '[a](Elm.md)',
  '[[',
  ']]',
  'Ash',
  ' #inn',
  '#',
  '\n',
  '\n```\n',
  '`',
  '\\',
  ' ',
]

const pieces = (maxLength) => fc.string({ unit: fc.constantFrom(...PIECES), maxLength, size: 'max' })
const splice = fc.record({ at: fc.nat(200), cut: fc.nat(4), put: pieces(2) })

/** A text, and what it is after each of some small edits. */
const versions = fc
  .tuple(pieces(30), fc.array(splice, { size: 'medium', maxLength: 20 }))
  .map(([text, splices]) => [
    text,
    ...splices.map(({ at, cut, put }) => {
      const from = at % (text.length + 1)
      return (text = text.slice(0, from) + put + text.slice(from + cut))
    }),
  ])

it('the tags of a text that is being edited are those of reading it afresh', () => {
  fc.assert(
    fc.property(versions, (texts) => {
      expect(texts.map(tagReader())).toEqual(texts.map(tagsIn))
    }),
  )
})

it('an index that follows edits knows what a new one does', () => {
  const IDS = ['Ash', 'Elm', 'Yew']
  const knowledge = (index, campaign) =>
    IDS.map((id) => [
      index
        .mentioning(id)
        .map((source) => source.id)
        .sort(),
      index
        .backlinks(campaign, { table: 'notes', id, name: id })
        .toSorted((a, b) => a.from.id.localeCompare(b.from.id)),
    ])
  fc.assert(
    fc.property(versions, fc.constantFrom(...IDS), (texts, id) => {
      let campaign = edited(emptyCampaign({ name: 'Wood' }), (draft) => {
        for (const id of IDS)
          draft.put('notes', { id, name: id, secrets: id === 'Yew' ? '[[Ash]] [[Oak]]' : '' })
      })
      const index = new LinkIndex(campaign)
      index.read()
      texts.forEach((notes, step) => {
        const draft = new Draft(campaign)
        draft.update('notes', id, { notes, aliases: step % 6 < 3 ? [] : ['Oak'] })
        const diff = draft.finish()
        index.apply(diff)
        campaign = applyDiff(campaign, diff)
        expect(knowledge(index, campaign)).toEqual(knowledge(new LinkIndex(campaign), campaign))
      })
    }),
  )
})
