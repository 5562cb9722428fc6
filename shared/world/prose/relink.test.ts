import { pick } from 'es-toolkit'
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import {
  applyDiff,
  Draft,
  edited,
  emptyCampaign,
  joinDiffs,
  reverseDiff,
  type Campaign,
  type Diff,
} from '@shared/campaign'
import {
  LinkIndex,
  linksIn,
  linkTo,
  namesAmong,
  namesOf,
  passageAround,
  linkTargets,
  targetsOf,
  withLinksKept,
} from '.'
import { allPieces, parseNote } from './markdown'
import { awkwardName, awkwardTargets } from './testing/arbitrary'

/** Edits a campaign as the window does. The edits of one call are one gesture. */
class Desk {
  campaign: Campaign
  readonly index: LinkIndex

  constructor(notes: string, fill: (draft: Draft) => unknown) {
    this.campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
      fill(draft)
      draft.put('notes', { id: 'log', name: 'Log', notes })
    })
    this.index = new LinkIndex(this.campaign)
    this.index.read()
  }

  get text() {
    return this.campaign.notes.get('log')!.notes
  }

  write(diff: Diff) {
    this.campaign = applyDiff(this.campaign, diff)
    this.index.apply(diff)
  }

  edit(...changes: ((draft: Draft) => unknown)[]) {
    let step: Diff = []
    for (const change of changes) {
      const draft = new Draft(this.campaign)
      change(draft)
      const diff = withLinksKept(this.campaign, () => this.index, draft.finish(), step)
      this.write(diff)
      step = joinDiffs(step, diff)
    }
    return step
  }
}

const spirits = (named: Record<string, string>) => (draft: Draft) =>
  Object.entries(named).forEach(([id, name]) => draft.put('spirits', { id, name }))
const rename = (id: string, name: string) => (draft: Draft) => draft.update('spirits', id, { name })
const typing = (id: string, name: string) => [...name].map((_, at) => rename(id, name.slice(0, at + 1)))

describe('a link to the open part of a name', () => {
  const tall = spirits({ a: 'Tall Chulnur %%the Drowned%%' })
  const reached = (desk: Desk) => linksIn(desk.text, desk.index.names).map(({ target }) => target?.id)

  it('finds its record, unless another has those words as its name or alias', () => {
    const desk = new Desk('[[Tall Chulnur]]', tall)
    expect(reached(desk)).toEqual(['a'])
    const rival = new Desk('[[Tall Chulnur]]', (draft) => {
      tall(draft)
      draft.put('notes', { id: 'b', name: 'Rumours', aliases: ['Tall Chulnur'] })
    })
    expect(reached(rival)).toEqual(['b'])
  })

  it.each([
    ['Tall Chulnur %%the Hanged%%', '[[Tall Chulnur]]'],
    ['Tall Chulnur', '[[Tall Chulnur]]'],
    ['Orbey %%the Drowned%%', '[[Orbey]]'],
  ])('follows it to %s, and takes on no secret', (name, link) => {
    const desk = new Desk('[[Tall Chulnur]]', tall)
    desk.edit(...typing('a', name))
    expect([desk.text, ...reached(desk)]).toEqual([link, 'a'])
  })
})

describe('renaming', () => {
  it('rewrites the links in a sheet and in a custom field', () => {
    const linking = (name) => ({
      sheets: { veil: { fields: { powers: [{ name: 'Obey', detail: `serves [[${name}]]` }] } } },
      custom: { Master: `[[${name}]]` },
    })
    const desk = new Desk('', (draft) => {
      spirits({ a: 'Wisp' })(draft)
      draft.put('spirits', { id: 'b', name: 'Thrall' })
    })
    desk.edit((draft) => draft.update('spirits', 'b', linking('Wisp')))
    desk.edit(...typing('a', 'Eel King'))
    expect(desk.campaign.spirits.get('b')).toMatchObject(linking('Eel King'))
  })

  it('rewrites links, keeps their shown text and headings, and undoes as one', () => {
    const written = '[[wisp]], %%[[Wisp#Habits|it]]%% | [[Wisp\\|it]] | and Wisp'
    const desk = new Desk(written, spirits({ a: 'Wisp' }))
    const step = desk.edit(rename('a', 'Jack|Jill'))
    expect(desk.text).toBe('[[Jack\\|Jill]], %%[[Jack\\|Jill#Habits|it]]%% | [[Jack\\|Jill\\|it]] | and Wisp')
    desk.write(reverseDiff(step))
    desk.edit(rename('a', 'Jack'))
    expect(desk.text).toBe('[[Jack]], %%[[Jack#Habits|it]]%% | [[Jack\\|it]] | and Wisp')
  })

  it('letter by letter leaves alone the names that it passes through', () => {
    const desk = new Desk('[[Wisp]] [[eel]] [[Eelpot]] [[Eelpot Jack]]', spirits({ a: 'Wisp', b: 'Eel' }))
    desk.edit(...typing('a', 'Eelpot Jack'))
    expect(desk.text).toBe('[[Eelpot Jack]] [[eel]] [[Eelpot]] [[Eelpot Jack]]')
  })

  it('follows two records that swap names in one edit', () => {
    const desk = new Desk('[[Jack]] hunts [[Jill]]', spirits({ a: 'Jack', b: 'Jill' }))
    desk.edit(spirits({ a: 'Jill', b: 'Jack' }))
    expect(desk.text).toBe('[[Jill]] hunts [[Jack]]')
  })

  it('takes a link that the same edit wrote to mean the new names', () => {
    const desk = new Desk('[[Jack]]', spirits({ a: 'Jack', b: 'Jill' }))
    desk.edit((draft) => {
      spirits({ a: 'John', b: 'Jane', c: 'Jill' })(draft)
      draft.update('notes', 'log', { notes: '[[Jack]] met [[Jill]]' })
    })
    expect(desk.text).toBe('[[John]] met [[Jill]]')
  })

  it('reaches every field, the record’s own among them', () => {
    const texts = (text: string) => ({ notes: text, secrets: text, looks: text, wants: text, taboo: text })
    const desk = new Desk('', (draft) =>
      draft.put('spirits', { id: 'a', name: 'Wisp', ...texts('[[Wisp]]') }),
    )
    desk.edit(...typing('a', 'Jack'))
    expect(desk.campaign.spirits.get('a')).toMatchObject({ name: 'Jack', ...texts('[[Jack]]') })
  })

  it('reads only the records that mention the name', () => {
    const desk = new Desk('[[Wisp]]', (draft) => {
      spirits({ a: 'Wisp' })(draft)
      for (let count = 0; count < 500; count++) draft.put('notes', { name: `Day ${count}`, notes: '[[Log]]' })
    })
    const draft = new Draft(desk.campaign)
    rename('a', 'Jack')(draft)
    const [get, values] = [vi.spyOn(desk.campaign.notes, 'get'), vi.spyOn(desk.campaign.notes, 'values')]
    expect(withLinksKept(desk.campaign, () => desk.index, draft.finish())).toHaveLength(2)
    expect([get.mock.calls, values.mock.calls]).toEqual([[['log']], []])
  })
})

describe('a namesake', () => {
  it('takes no links when it arrives', () => {
    const desk = new Desk('[[Wisp]]', spirits({ b: 'Wisp' }))
    desk.edit((draft) => draft.put('locations', { name: 'Wisp' }))
    expect(desk.text).toBe('[[Wisp#spirit]]')
    desk.edit(spirits({ a: 'Wisp' }))
    expect(desk.text).toBe('[[Wisp#spirit 2]]')
  })

  it('inherits no links from a deleted record, which has them again when it is restored', () => {
    const desk = new Desk('[[Wisp]] [[Wisp#spirit 2]] [[Jack]]', spirits({ a: 'Wisp', b: 'Wisp', c: 'Jack' }))
    desk.edit((draft) => draft.remove('spirits', ['a', 'c']))
    expect(desk.text).toBe('[[Wisp#deleted]] [[Wisp#spirit 2]] [[Jack]]')
    desk.edit(spirits({ a: 'Wisp' }))
    expect(desk.text).toBe('[[Wisp]] [[Wisp#spirit 2]] [[Jack]]')
  })
})

describe('an alias', () => {
  const call =
    (id, ...aliases) =>
    (draft) =>
      draft.update('spirits', id, { aliases })
  const annis = (draft) => draft.put('spirits', { id: 'a', name: 'Annis', aliases: ['Grey Lady'] })
  const targetsIn = (desk) => linksIn(desk.text, desk.index.names).map(({ target }) => target?.id)

  it('leads to its record, and counts among its backlinks', () => {
    const desk = new Desk('[[grey lady]]', annis)
    const target = { table: 'spirits', id: 'a', name: 'Annis' } as const
    expect(desk.index.backlinks(desk.campaign, target)).toMatchObject([{ link: { words: 'grey lady' } }])
  })

  it('loses to a name, even one that is spelled less exactly', () => {
    const desk = new Desk('[[Grey Lady]] [[Grey Lady#spirit]]', (draft) => {
      annis(draft)
      draft.put('notes', { id: 'n', name: 'grey lady' })
    })
    expect(targetsIn(desk)).toEqual(['n', 'a'])
  })

  it('keeps its links as written through a rename, and when a record takes it as a name', () => {
    const desk = new Desk('[[Grey Lady]] [[Annis]]', annis)
    desk.edit(...typing('a', 'Grey Lady Vey'))
    expect(desk.text).toBe('[[Grey Lady]] [[Grey Lady Vey]]')
    desk.edit((draft) => draft.put('notes', { name: 'Grey Lady' }))
    expect(desk.text).toBe('[[Grey Lady#spirit]] [[Grey Lady Vey]]')
  })

  it('leaves its words as a label when it is removed', () => {
    const desk = new Desk('[[grey lady]] [[Grey Lady|her]]', annis)
    desk.edit(call('a'))
    expect(desk.text).toBe('[[Annis\\|grey lady]] [[Annis|her]]')
  })

  it('leaves no label that would tell players what a hidden record was called', () => {
    const desk = new Desk('[[Grey Lady]]', annis)
    desk.edit((draft) => draft.update('notes', 'log', { revealed: true }))
    desk.edit(call('a'))
    expect(desk.text).toBe('[[Annis]]')
  })

  it('passes no link to a namesake while its record is deleted', () => {
    const desk = new Desk('[[Grey Lady]]', (draft) => {
      annis(draft)
      draft.put('spirits', { id: 'b', name: 'Bel', aliases: ['Grey Lady'] })
    })
    desk.edit((draft) => draft.remove('spirits', ['a']))
    expect(targetsIn(desk)).toEqual([undefined])
    desk.edit(annis)
    expect(targetsIn(desk)).toEqual(['a'])
  })

  it('changes where no link leads, whatever is added, removed or renamed', () => {
    const called = fc.record({ name: awkwardName, aliases: fc.array(awkwardName, { maxLength: 3 }) })
    const change = fc.tuple(fc.nat(), called, fc.constantFrom(['name'], ['aliases'], ['name', 'aliases']))
    const start = fc.array(called, { minLength: 1, maxLength: 5 })
    fc.assert(
      fc.property(start, fc.array(change, { maxLength: 6 }), (records, changes) => {
        const tableAt = (at) => (at % 2 ? 'spirits' : 'notes')
        const all = records.flatMap((each, at) => targetsOf(tableAt(at), { id: `id${at}`, ...each }))
        const desk = new Desk(all.map((each) => linkTo(each, namesAmong(all))).join(' '), (draft) =>
          records.forEach((each, at) => draft.put(tableAt(at), { id: `id${at}`, ...each })),
        )
        for (const [any, next, keys] of changes) {
          const at = any % records.length
          desk.edit((draft) => draft.update(tableAt(at), `id${at}`, pick(next, keys)))
          expect(targetsIn(desk)).toEqual(all.map(({ id }) => id))
        }
      }),
      { numRuns: 300 },
    )
  })
})

it('a backlink quotes the words round its link, and says if they are secret', () => {
  const long = 'far '.repeat(30)
  const passages = [
    '# Day\n- We **met** [[Wisp|it]] by [[Log]].\nLater',
    'Open %%so [[Wisp]] lied%% open',
    `${long}[[Wisp]] ${long}`,
  ].map((text) => {
    const { campaign, index } = new Desk(text, spirits({ a: 'Wisp' }))
    return passageAround(
      index.backlinks(campaign, { table: 'spirits', id: 'a', name: 'Wisp' })[0]!,
      index.names,
    )
  })
  expect(passages).toEqual([
    { text: 'We met it by Log.', secret: false },
    { text: 'so Wisp lied', secret: true },
    { text: `…${'far '.repeat(14)}Wisp${' far'.repeat(14)}…`, secret: false },
  ])
})

it('keeps every link and backlink through any renames, arrivals and undoing', () => {
  const gesture = fc.record({
    at: fc.nat(),
    names: fc.array(awkwardName, { minLength: 1, maxLength: 4 }),
    kind: fc.constantFrom('rename', 'add', 'undone'),
  })
  fc.assert(
    fc.property(awkwardTargets, fc.array(gesture, { maxLength: 6 }), (targets, gestures) => {
      const links = targets.map((target) => linkTo(target, namesAmong(targets)))
      const text = [
        ...links,
        ...links.map((link, at) =>
          linkTo(targets[at]!, namesAmong(targets), { ...linksIn(link, () => [])[0]!, label: '|a' }),
        ),
      ]
      const desk = new Desk(text.join(' '), (draft) =>
        targets.forEach(({ table, ...rest }) => draft.put(table, rest)),
      )
      for (const [count, { at, names, kind }] of gestures.entries()) {
        const { table, id } = targets[at % targets.length]!
        const ownId = kind === 'add' ? `id${at % 8}-${count}` : id
        const before = desk.text
        const step = desk.edit(
          ...names.map((name) => (draft: Draft) => draft.put(table, { id: ownId, name })),
        )
        if (kind === 'undone') {
          desk.write(reverseDiff(step))
          expect(desk.text).toBe(before)
        }
        const ids = targets.map(({ id }) => id)
        expect(linksIn(desk.text, namesOf(desk.campaign)).map(({ target }) => target?.id)).toEqual([
          ...ids,
          ...ids,
        ])
        for (const target of linkTargets(desk.campaign))
          expect(desk.index.backlinks(desk.campaign, target).map(({ from }) => from.id)).toEqual(
            ids.includes(target.id) ? ['log'] : [],
          )
      }
    }),
    { numRuns: 150 },
  )
})

it('knows every name and mention, however much of the campaign it had read ahead', () => {
  const { campaign } = new Desk('[[Wisp]]', (draft) => draft.put('spirits', { id: 'wisp', name: 'Wisp' }))
  const partly = (count) => {
    const index = new LinkIndex(campaign)
    // The settings are a third record.
    expect(index.read(count)).toBe(count > 3)
    return index
  }
  for (const count of [0, 1, 4]) {
    expect(partly(count).names('log')).toMatchObject([{ id: 'log' }])
    expect(partly(count).mentioning('Wisp')).toEqual([{ table: 'notes', id: 'log' }])
    const index = partly(count)
    index.apply([{ table: 'notes', id: 'log', before: campaign.notes.get('log'), after: null }])
    expect(index.mentioning('Wisp')).toEqual([])
  }
})

describe('a record named like a picture’s file', () => {
  const shown = ({ text }: Desk) =>
    allPieces(parseNote(text)).flatMap(({ type }) => (type === 'embed' || type === 'picture' ? type : []))

  it('stays embedded, and the picture of that name stays a picture', () => {
    const written = '![[Fen]] ![[Fen#Eels]] ![[tower.svg|200]]'
    const desk = new Desk(written, spirits({ a: 'Fen' }))
    desk.edit(...typing('a', 'tower.svg'))
    expect(shown(desk)).toEqual(['embed', 'embed', 'picture'])
    expect(linksIn(desk.text, desk.index.names).map(({ target }) => target?.id)).toEqual(['a', 'a'])
    desk.edit(rename('a', 'Fen'))
    expect(desk.text).toBe(written)
  })
})
