import { describe, expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { applyDiff, discard, Draft, edited, LIST_IDS, THEME_IDS } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { DEFAULT_RULES } from '@shared/rules'
import { LinkIndex, namesOf, withLinksKept } from '@shared/world/prose'
import { animalTable } from '../mythras/house'
import { builtIn } from '../testing/built-in'
import { withHomebrew } from '../testing/sheets'
import { generateMortals, generateSpirits, loreOf, ownListProblem, themeFor } from '.'
import { told } from './cast'
import { Deck } from './deck'
import { drawFullName } from './names'
import { TROUBLES } from './tales/common'
import * as dead from './tales/dead'
import * as elements from './tales/elements'
import * as living from './tales/living'
import { joined } from './theme'
import { THEMES } from './themes'

const sample = sampleCampaign()
const many = (request, count = 40, rules = DEFAULT_RULES) =>
  generateSpirits({ seed: 'fen', system: builtIn('mythras'), ...request }, count, rules)
const FULL_NAME = /(?<=[a-z,] )\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+/gu

describe('one story', () => {
  it('opens no two looks of a batch with the same two sentences', () => {
    for (const seed of 'abcdefghijklmnopqrst') {
      const spirits = many({ seed, terrain: 'burial ground', system: builtIn('veil') }, 24)
      const openings = spirits.map(({ looks }) => looks.split('. ', 2).join())
      expect(openings).toEqual([...new Set(openings)])
    }
  })

  it('brings in its place, thing and person before speaking of them, and keeps the person from players', () => {
    const all = Object.values({ ...dead, ...elements, ...living })
    for (const { origin, mark, sign, voice } of all.flatMap(({ beginnings }) => beginnings)) {
      expect(origin).toMatch(/^(?=.*\{place\})(?=.*\{(a )?thing\})/)
      expect(origin).toMatch(/(^|\. )\{When\}, /)
      expect(mark + sign + voice).not.toContain('{other}')
    }
    for (const { now } of [...TROUBLES, ...all.flatMap(({ troubles }) => troubles)])
      expect(now).toContain('{other}')
  })

  it.each(THEME_IDS)('names only the people, places and things of its origin in the %s theme', (theme) => {
    const { places, trades } = THEMES[theme]
    const props = [...Object.values(places).flat(), ...trades.map(([, thing]) => thing)]
    for (const spirit of many({ lore: loreOf(sample, theme) }, 100)) {
      const later = `${spirit.wants} ${spirit.bargain} ${spirit.laidToRest}`
      for (const named of [
        ...(later.match(FULL_NAME) ?? []),
        ...props.filter((prop) => later.includes(prop)),
      ])
        expect(spirit.origin).toContain(named)
      expect(JSON.stringify(Object.values({ ...spirit, sheets: '' }))).not.toMatch(/[{}]|\ba [aeio]| {2}/)
    }
  })

  it('gives every ghost a death that its terrain allows', () => {
    const origins = (terrain) => many({ kind: 'haunt', terrain }).map(({ origin }) => origin)
    for (const origin of [...origins('marsh'), ...origins('desert')])
      expect(origin).toMatch(/drowned|killed|died|death|die at|poisoned/)
    expect(origins('marsh').join()).toContain('drowned')
    expect(origins('desert').join()).not.toContain('drowned')
  })

  it('makes a wolf look like a wolf, whether its sheet or its kind says so', () => {
    const rules = withHomebrew({ id: 'own', catalogue: 'veil.kinds', name: 'Wolf spirit' })
    const wolves = [
      ...many({ kind: 'allied fetch', lockedFields: { aspect: 'Wolf' } }),
      ...many({ system: builtIn('veil'), kind: 'own' }, 40, rules),
    ]
    for (const { looks } of wolves) expect(looks).toMatch(/^A [\w -]*wolf /)
  })
})

describe('a kind', () => {
  it('that hunts is no grazing animal', () => {
    for (const { looks } of many({ kind: 'predator', lore: loreOf(sample, 'steppe') }))
      expect(looks).toMatch(/wolf|eagle|falcon/)
  })

  it('of plant is not made of water or stone', () => {
    const spirits = many({ system: builtIn('runequest'), kind: 'plant' })
    for (const { laidToRest } of spirits) expect(laidToRest).toContain('goes to seed')
  })

  it('of fire carries no snow', () => {
    const spirits = many({ system: builtIn('veil'), kind: 'djinn', lore: loreOf(sample, 'north') })
    expect(spirits.map(({ looks }) => looks).join()).not.toMatch(/snow|icicles|lichen trails/i)
  })
})

describe('names', () => {
  it('are spelled as their halves are, but for a letter too many where those meet', () => {
    expect(joined(['Rook', 'Marl', 'Kel', 'Pine', 'Gher'], ['ley'])).toEqual([
      'Rookley',
      'Marley',
      'Kelley',
      'Pineley',
      'Gherley',
    ])
    expect(joined(['Ama', 'Gher'], ['arat'])).toEqual(['Amarat'])
  })

  it('of a spirit and of the person in its story open differently', () => {
    const { given } = THEMES.city
    for (const { name, origin } of many({ lore: loreOf(sample, 'city') }, 200)) {
      const [own, other] = [name, origin].map((text) => text.split(' ').find((word) => given.includes(word)))
      expect(own?.slice(0, 2)).not.toBe(other.slice(0, 2))
    }
  })

  it.each(THEME_IDS)('of fifteen people all open differently in the %s theme', (theme) => {
    const deck = new Deck(seeded('fen'))
    const openings = Array.from({ length: 15 }, () => drawFullName(loreOf(sample, theme), deck).slice(0, 2))
    expect(new Set(openings).size).toBe(15)
  })
})

describe('themes', () => {
  it('change no sheet that names no animal or land, and nor does a setting', () => {
    const sheets = (request) => many({ kind: 'haunt', ...request }).map(({ sheets }) => sheets)
    expect(sheets({ lore: loreOf(sample, 'city'), setting: 'marsh' })).toEqual(sheets({}))
  })

  it.each(['animal nature', 'shape-shifting', 'predator', 'regional nature', 'elemental'])(
    'keep the cold and the wet north out of a desert’s %s spirits',
    (kind) => {
      const spirits = many({ kind, lore: loreOf(sample, 'desert') }, 100)
      expect(spirits.map(({ name, sheets }) => `${name} ${sheets.mythras.fields.aspect}`).join()).not.toMatch(
        /\b(Otter|Salmon|Whale|Mammoth|Bear|Oak|Pine|Ice|Winter|Sleet|Frost|Tarn)\b/,
      )
      expect(spirits.some(({ name }) => THEMES.desert.epithets.some((each) => name.endsWith(each)))).toBe(
        true,
      )
    },
  )

  it('leave a seed the animal that 0.2.0 gave it, by default', () => {
    const animals = 'Spider Hare Aurochs Hare Spider Stag Whale Horse Mammoth Lynx Spider Otter'.split(' ')
    const rolled = animals.map((_, seed) => many({ kind: 'animal nature', seed: `k${seed}` }, 1)[0])
    expect(rolled.map(({ sheets }) => sheets.mythras.fields.aspect)).toEqual(animals)
  })

  it('roll a GM’s own species, though another theme has its namesake', () => {
    const rows = [animalTable.defaults[0], { name: 'Eagle', ins: 17, siz: 2, traits: 'Storm-caller' }]
    const rules = { ...DEFAULT_RULES, house: { [animalTable.id]: rows } }
    const request = { seed: 'a', system: builtIn('mythras'), kind: 'animal nature' }
    const rolled = generateSpirits(request, 30, rules).map(({ sheets }) => sheets.mythras.fields)
    expect(new Set(rolled.map(({ aspect, ins }) => `${aspect} ${ins}`))).toEqual(
      new Set(['Hare 11', 'Eagle 17']),
    )
  })

  it('name only species that Mythras has figures for', () => {
    const species = Object.values(THEMES).flatMap((theme) => theme.species)
    expect(new Set(species)).toEqual(new Set(animalTable.defaults.map(({ name }) => name)))
  })

  it('name mortals', () => {
    for (const { name } of generateMortals({ seed: 'a', lore: loreOf(sample, 'steppe') }, 20, DEFAULT_RULES))
      expect(THEMES.steppe.given).toContain(name.split(' ')[0])
  })

  it('are proposed only by a map that calls for one', () => {
    const homes = [{ style: 'tundra' }, { terrain: 'desert' }, { style: 'coast', terrain: 'forest' }]
    expect(homes.map(themeFor)).toEqual(['north', 'desert', undefined])
  })
})

describe('the GM’s own lists', () => {
  const using = (list, notes, replaces = true, secrets = '') =>
    edited(sample, (draft) => {
      draft.put('notes', { id: 'own', name: 'Mine', notes, secrets })
      draft.put('locations', { id: 'lair', name: 'Zorn', revealed: false })
      draft.updateSettings({
        generator: { theme: 'north', ownLists: [{ list, link: '[[Mine]]', replaces }] },
      })
    })
  const rolled = (campaign, key) => many({ lore: loreOf(campaign) }).map((spirit) => spirit[key])

  it.each(LIST_IDS)('can stand in for %s', (list) => {
    expect(JSON.stringify(many({ lore: loreOf(using(list, '- Zzyx\n- Zzyxa')) }, 60))).toMatch(/zzyx/i)
  })

  it('replace a list or extend it, and may use the story’s slots', () => {
    const notes = '| d4 | Bargain |\n|-|-|\n| 1-4 | Tea with {other} at {place}, {honest}. |'
    const own = (replaces) =>
      rolled(using('bargain', notes, replaces), 'bargain').filter((bargain) =>
        /^Tea with \S+ \S+ at the .*, \{honest\}\.$/.test(bargain),
      )
    expect(own(true)).toHaveLength(40)
    expect(own(false).length).toBeGreaterThan(10)
    expect(own(false).length).toBeLessThan(30)
  })

  it.each(['looks', 'wants', 'taboo'] as const)('use every row of %s once before any comes again', (list) => {
    const rows = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir', 'Hazel', 'Larch', 'Oak']
    const campaign = using(list, rows.map((row) => `- ${row} for {other}`).join('\n'))
    const first = rolled(campaign, list).slice(0, rows.length)
    expect(first.map((entry) => entry.split(' ')[0]).toSorted()).toEqual(rows)
  })

  it('follow a rename, and give way to the built-in list once deleted', () => {
    const campaign = using('voice', '- Shrill\n- Shrill')
    const draft = new Draft(campaign)
    draft.update('notes', 'own', { name: 'Ours' })
    const renamed = applyDiff(
      campaign,
      withLinksKept(campaign, () => new LinkIndex(campaign), draft.finish()),
    )
    expect(new Set(rolled(renamed, 'voice'))).toEqual(new Set(['Shrill']))
    const gone = edited(renamed, (draft) => discard(draft, 'notes', ['own'], 0))
    expect(rolled(gone, 'voice')).toEqual(many({ lore: loreOf(sample, 'north') }).map(({ voice }) => voice))
  })

  it.each(['name', 'family'])(
    'fill a slot in a %s with words, which are secret if they name what is hidden',
    (list) => {
      const campaign = edited(using('place', '- [[Zorn]]\n- [[Weir]]'), (draft) => {
        draft.put('locations', { name: 'Weir', revealed: true })
        draft.put('notes', { name: 'Names', notes: '- Ash of {place}\n- Elm of {place}' })
        const { generator } = draft.campaign.settings
        const ownLists = [...generator.ownLists, { list, link: '[[Names]]', replaces: true }]
        draft.updateSettings({ generator: { ...generator, ownLists } })
      })
      const mortals = generateMortals({ seed: 'a', lore: loreOf(campaign) }, 20, DEFAULT_RULES)
      const names = list === 'name' ? rolled(campaign, 'name').slice(0, 4) : mortals.map(({ name }) => name)
      expect(new Set(names.map((name) => name.split(' of ')[1]))).toEqual(new Set(['%%Zorn%%', 'Weir']))
      expect(rolled(campaign, 'origin').join()).not.toContain('{')
    },
  )

  it('put a row’s secret part only where players never look', () => {
    const notes = '- Tall %%HUSH%%\n- Short %%HUSH%%'
    expect(new Set(rolled(using('looks', notes), 'looks'))).toEqual(new Set(['Tall', 'Short']))
    expect(rolled(using('origin', notes), 'origin')[0]).toContain('HUSH')
  })

  const table = (headings, row) =>
    `| d4 | ${headings} |\n|-|${headings.replace(/[^|]+/g, '-')}|\n| 1-4 | ${row} |`
  const ragged = [
    '| d4 | Name | Looks | Wants | Notes |',
    '|-|-|-|-|-|',
    '| 1 | Edda | Wet | Revenge | HUSH |',
    '| 2 | Tam | | Gold | HUSH |',
    '| 3 | | Headless | | HUSH |',
    '| 4 | Wil | %%HUSH%% | | HUSH |',
  ].join('\n')

  it.each([
    ['name', table('Name | Meaning', 'Alba | white'), ['Alba']],
    ['name', table('Elf | True name', 'Alba | HUSH'), ['Alba']],
    ['name', table('Nickname | Secret name | Real name', 'Alba | HUSH | HUSH'), ['Alba']],
    ['looks', table('Looks | True appearance', 'Tall | HUSH'), ['Tall']],
    ['looks', table('Body | Weakness', 'Tall | HUSH'), ['Tall']],
    ['looks', ragged, ['Wet', 'Headless']],
    ['name', ragged, ['Edda', 'Tam', 'Wil']],
    ['wants', ragged, ['Revenge', 'Gold']],
    ['name', '|d2|Elf|Meaning|\n|-|-|-|\n|1|Alba|white|\n|2||HUSH|', ['Alba']],
    ['name', table('Name | First seen | Last words', 'Alba | HUSH | HUSH'), ['Alba']],
    ['looks', table('Name | Description | Notes', 'Alba | Tall | HUSH'), ['Tall']],
    ['looks', table('Body | Motive | Twist', 'Tall | HUSH | HUSH'), ['Tall']],
    ['sign', table('Omen | Cause | Solution', 'Bells | HUSH | HUSH'), ['Bells']],
    ['sign', table('Cause | Effect | Why', 'HUSH | Bells | HUSH'), ['Bells']],
    ['origin', table('Omen | Cause | Solution', 'Bells | Drowned | A mass'), ['Drowned']],
    ['voice', table('Sound | Lie it tells', 'Low | HUSH'), ['Low']],
    ['looks', table('Spirit | How to beat it | Eyes', 'A dog | HUSH | Red'), ['A dog · Red']],
    ['looks', table('Appearance | Appearance when unmasked', 'Tall | HUSH'), ['Tall']],
    ['name', table('Name | Player name | Place name', 'Alba | Kim | York'), ['Alba']],
    ['looks', '- Tall\n- Roll twice', ['Tall']],
    [
      'name',
      '- **Alba** – the white\n- Bo: a miller\n- Cael (m.)\n- Ann-Mary\n  - a spy',
      ['Alba', 'Bo', 'Cael', 'Ann-Mary'],
    ],
    ['name', table('Male | Female', 'Bo | Alba'), ['Bo', 'Alba']],
    ['name', table('First name | Surname', 'Alba | Reed'), ['Alba Reed']],
    ['trueName', table('Name | True name', 'Alba | Ish'), ['Ish']],
    ['looks', table('Look | Secret', 'Tall | HUSH'), ['Tall']],
    ['looks', table('Body | Head %%HUSH%% | Wants', 'Tall | Horned | HUSH'), ['Tall · Horned']],
    [
      'looks',
      `${table('Look', '[[#Inner]]')}\n\n## Inner\n${table('Look | Secret | Wants', 'Tall | HUSH | HUSH')}`,
      ['Tall'],
    ],
    ['looks', '- Wan ![[HUSH.png]]\n- Short #secret\n- Thin #ghost', ['Wan', 'Thin']],
    ['name', '- Warden of [[Zorn]]\n- ~~Bruna~~\n- Alba #villain', ['Warden of %%Zorn%%', 'Alba']],
    ['trueName', '- Ish <!-- from the Latin -->\n- %%Osh%%', ['Ish', 'Osh']],
    ['voice', '| d4 | Voice |\n|-|-|\n| 1 | Low |\n| 2 | High |', ['Low', 'High']],
  ])('take for %s only what is meant for it from %j', (list, notes, entries) => {
    const given = rolled(using(list, notes), list)
    // Names are not repeated, so the table gives only the first few.
    expect(new Set(/name/i.test(list) ? given.slice(0, entries.length) : given)).toEqual(new Set(entries))
    expect(given.join()).not.toMatch(/HUSH|Kim|York|white|miller|spy|Bruna|Latin/)
  })

  it.each([
    ['place', 'The old mill.', 'the old mill'],
    ['place', 'Old well', 'the old well'],
    ['place', 'Eelpot Mill', 'Eelpot Mill'],
    ['place', 'Tom’s farm', 'Tom’s farm'],
    ['trade', 'European envoy', 'European envoy'],
    ['trade', 'Romance writer', 'romance writer'],
    ['trade', 'Bakers', 'member of the bakers'],
    ['beast', 'The wolves', 'band of wolves'],
    ['beast', 'Hyenas', 'band of hyenas'],
    ['beast', 'Walrus', 'walrus'],
    ['beast', 'Mice', 'band of mice'],
    ['beast', 'Wild geese', 'band of wild geese'],
    ['beast', 'Three sheep', 'band of three sheep'],
    ['trade', 'Fishermen', 'member of the fishermen'],
    ['thing', 'Teeth of a wolf', 'set of teeth of a wolf'],
    ['thing', 'Chalice', 'chalice'],
    ['thing', 'Pickled specimen', 'pickled specimen'],
    ['thing', 'An atlas', 'atlas'],
    ['place', 'Roman bath', 'the Roman bath'],
    ['when', 'Last winter.', 'last winter'],
    ['thing', 'A Silver spoon', 'silver spoon'],
    ['thing', '[[The Black Knife]]', '[[The Black Knife|Black Knife]]'],
    ['thing', '[[Knife (old)|the knife]] (cursed)', '[[Knife (old)|knife]]'],
    ['thing', 'Her mother’s ring', 'mother’s ring'],
    ['thing', 'Spectacles', 'set of spectacles'],
    ['thing', 'A string of pearls', 'string of pearls'],
    ['thing', 'Brass compass', 'brass compass'],
    ['place', 'In the cellar', 'the cellar'],
    ['place', 'Under the bridge', 'a spot under the bridge'],
    ['when', 'Ten years ago', 'ten years ago'],
    ['when', 'The Great Flood', 'during the Great Flood'],
    ['when', 'Easter 1916', 'during Easter 1916'],
  ])('fit the %s “%s” into a sentence', (list, row, part) => {
    expect(loreOf(using(list, `- ${row}\n- ${row}`)).own(list, seeded('a'))).toBe(part)
  })

  it.each([
    'an hourglass',
    'an heir',
    'a usurer',
    'an MP',
    'a band of mice',
    'midges',
    'the old mill',
    'an MI5 clerk',
    'an 8th-grader',
    'a 110-year-old',
    'an [[The Axe|Axe]]',
    'a [[Axe|hatchet]]',
  ])('say “%s”', (phrase) => {
    expect(told('with {a thing}', { thing: phrase.replace(/^an? /, '') })).toBe(`with ${phrase}`)
  })

  it.each(['name', 'sign'])('fill the slots of a %s, with a capital at its start', (list) => {
    for (const text of rolled(using(list, '- {Place} weeps\n- {place} weeps'), list).slice(0, 5))
      expect(text).toMatch(/^The [^{]+ weeps$/)
  })

  it.each(['name', 'looks', 'wants', 'taboo'])('repeat no %s in a batch of twenty', (list) => {
    const rows = (length) => Array.from({ length }, (_, at) => `- Row ${at}`).join('\n')
    for (const campaign of [using(list, rows(20)), using(list, rows(3), false)])
      expect(new Set(rolled(campaign, list).slice(0, 20)).size).toBe(20)
  })

  it.each(['name', 'trueName'])('leave the %s to the built-in list once a short table is used up', (list) => {
    const names = rolled(using(list, '- Alba\n- Bo\n- Cael'), list)
    expect(names.slice(0, 3).sort()).toEqual(['Alba', 'Bo', 'Cael'])
    expect(new Set(names).size).toBe(40)
  })

  it('repeat no mortal’s name, however short their tables', () => {
    const lore = { ...loreOf(sample, 'north'), own: (list) => ({ given: 'Alba', family: 'Reed' })[list] }
    const names = generateMortals({ seed: 'a', lore }, 20, DEFAULT_RULES).map(({ name }) => name)
    expect(names[0]).toBe('Alba Reed')
    expect(new Set(names).size).toBe(20)
  })

  it.each([
    ['## GM only\n- HUSH\n- HUSH', ''],
    ['', '- HUSH\n- HUSH'],
    [table('Real name', 'HUSH'), ''],
  ])('say why a secret table gives nothing that players may read: %j, %j', (notes, secrets) => {
    const campaign = using('name', notes, true, secrets)
    expect(rolled(campaign, 'name').join()).not.toContain('HUSH')
    expect(rolled(using('trueName', notes, true, secrets), 'trueName')).toContain('HUSH')
    const problem = (list) => ownListProblem(list, '[[Mine]]', { campaign, names: namesOf(campaign) })
    expect(problem('name')).toContain('is secret')
    expect(problem('trueName')).toBeUndefined()
  })
})
