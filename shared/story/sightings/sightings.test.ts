import { countBy, range } from 'es-toolkit'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { DAY, HOUR } from '@shared/world/calendar'
import { forecast } from '@shared/world/veil'
import {
  countedNews,
  digestOf,
  newsSince,
  nextManifestation,
  recentSightings,
  recordSightings,
  sightingHeadline,
  sightingMarks,
  sightingsBetween,
  whatWasSeen,
  workingOf,
} from '.'

const days = (count, start = 0) => ({ start, end: start + count * DAY })
const stirring = (chances) => ({
  'veil.stirring': Object.entries(chances).map(([key, value]) => ({ key, label: key, value })),
})
const ALWAYS = stirring({ other: 100 })
const ofHitDice = (hd, kind = '') => ({ veil: { kind, fields: { hd: String(hd) } } })

/** Spirits of 5 HD at a mill whose DC is 15, and so 13 in the Witching Hour. */
const haunted = ({ count = 1, spirit = {}, place = {}, settings = { house: ALWAYS } } = {}) =>
  edited(emptyCampaign({ name: 'Test', clock: 0, ...settings }), (draft) => {
    draft.put('locations', { id: 'town', name: 'Town' })
    draft.put('locations', { id: 'mill', name: 'the Mill', parentId: 'town', base: 15, ...place })
    for (const n of range(count))
      draft.put('spirits', {
        id: `s${n}`,
        name: `Wisp ${n}`,
        locationId: 'mill',
        sheets: ofHitDice(5),
        ...spirit,
      })
  })

const passTo = (campaign, end) =>
  edited(campaign, (draft) => {
    recordSightings(draft, [{ campaign, start: campaign.settings.clock, end }])
    draft.updateSettings({ clock: end })
  })

/** Within four standard deviations of a binomial count. */
const expectAbout = (count, trials, chance) =>
  expect(Math.abs((count ?? 0) - trials * chance)).toBeLessThanOrEqual(
    4 * Math.sqrt(trials * chance * (1 - chance)),
  )

it('a realm’s modifier helps a spirit to be seen as much as a thinner Veil would', () => {
  const inRealm = (base, amount) =>
    edited(haunted({ place: { base } }), (draft) => {
      const laws = { modifiers: [{ name: 'At home', amount, to: 'spirits' }] }
      draft.put('maps', { id: 'Faerie', name: 'Faerie', realm: true, laws })
      draft.update('locations', 'town', { pin: { mapId: 'Faerie', at: [1, 1] } })
    })
  const levels = (campaign) => sightingsBetween(campaign, days(40)).map(({ at, level }) => [at, level])
  expect(levels(inRealm(15, 4))).toEqual(levels(inRealm(11, 0)))
  expect(levels(inRealm(15, 4)).length).toBeGreaterThan(levels(inRealm(15, 0)).length)
})

describe('frequencies', () => {
  // The first equinox is on day 81. Before it, d20 + 2 meets DC 13 on 11–15, beats it by 5 on 16–20, and never by 10.
  // With 12 HD, d20 + 6 gives a Presence on 7–11, an Apparition on 12–16 and a Manifestation on 17–20.
  it.each([
    ['hostile', 0.1, 5, [5, 5, 0]],
    [' Hostile', 0.1, 12, [5, 5, 4]],
    ['neutral', 0.03, 12, [5, 5, 4]],
    ['friendly', 0.05, 12, [5, 5, 4]],
    ['hungry', 0.05, 5, [5, 5, 0]],
  ])('match the odds of a “%s” spirit', (attitude, stirs, hd, faces) => {
    const campaign = haunted({ count: 2000, spirit: { attitude, sheets: ofHitDice(hd) }, settings: {} })
    const counts = countBy(sightingsBetween(campaign, days(80)), ({ level }) => level)
    for (const [index, level] of ['presence', 'apparition', 'manifestation'].entries())
      expectAbout(counts[level], 2000 * 80, (stirs * faces[index]) / 20)
  })

  it('roll every face alike, with no tie between days or spirits', () => {
    const all = sightingsBetween(haunted({ count: 200, place: { base: 0 } }), days(100))
    const rolls = new Map(all.map(({ id, roll }) => [id, roll]))
    for (const face of range(1, 21)) expectAbout(all.filter(({ roll }) => roll === face).length, 20_000, 0.05)
    const pairs = range(199).flatMap((n) => range(1, 100).map((day) => [n, day]))
    for (const [spirits, later] of [
      [1, 0],
      [0, 1],
    ]) {
      const same = pairs.filter(
        ([n, d]) => rolls.get(`s${n}@${d}`) === rolls.get(`s${n + spirits}@${d + later}`),
      )
      expectAbout(same.length, pairs.length, 0.05)
    }
  })

  it('take in a spirit of another system, by its converted Hit Dice', () => {
    // POW 22 is Intensity 3, and so 6 HD.
    const sheets = { mythras: { fields: { pow: 22, ins: 10, cha: 10 } } }
    expect(sightingsBetween(haunted({ spirit: { sheets } }), days(30))[0].bonus).toBe(3)
  })
})

describe('a sighting', () => {
  it('falls at the minute and DC that the forecast gives as the day’s thinnest', () => {
    const campaign = edited(haunted({ spirit: { sheets: ofHitDice(40) } }), (draft) => {
      const start = 2 * DAY + 14 * HOUR
      draft.put('veilChanges', { locationId: 'mill', reason: 'Rite', amount: -5, start, duration: HOUR })
    })
    const seen = sightingsBetween(campaign, days(360))
    expect([seen[0], seen[2], seen[80]].map(({ at, dc }) => [at % DAY, dc])).toEqual([
      [3 * HOUR, 13],
      [14 * HOUR, 10],
      [3 * HOUR, 11],
    ])
    const { outlooks } = forecast(campaign, { ...days(360), by: 'day', locationIds: ['mill'] })
    expect(seen.map(({ at }) => at)).toEqual([...outlooks.get('mill').lowsAt])
  })

  it.each([
    ['is destroyed', { spirit: { ended: true } }],
    ['has no haunt', { spirit: { locationId: null } }],
    ['has no stats', { spirit: { sheets: {} } }],
    ['haunts holy ground', { place: { holy: true } }],
    ['never stirs by the house table', { settings: { house: stirring({ other: 0 }) } }],
  ])('never comes of a spirit that %s', (_, how) => {
    expect(sightingsBetween(haunted(how), days(200))).toEqual([])
  })

  it('comes on holy ground of a spirit that is exempt', () => {
    const exempt = haunted({ place: { holy: true }, spirit: { holyExempt: true } })
    expect(sightingsBetween(exempt, days(30))).toEqual(sightingsBetween(haunted(), days(30)))
  })

  it.each([
    ['binding', false],
    ['possession', false],
    ['pact', true],
  ])('under a %s: %s', (kind, comes) => {
    const campaign = edited(haunted(), (draft) => {
      draft.put('mortals', { id: 'm', name: 'Asha' })
      draft.put('bonds', { kind, spiritId: 's0', mortalId: 'm', since: 0 })
    })
    expect(sightingsBetween(campaign, days(30)).length > 0).toBe(comes)
  })

  it('is witnessed by the nearest who live there, and never by the dead or the party', () => {
    const witnesses = (...mortals) => {
      const campaign = edited(haunted(), (draft) => {
        draft.put('locations', { id: 'loft', name: 'Loft', parentId: 'mill' })
        draft.put('locations', { id: 'farm', name: 'Farm', parentId: 'town' })
        for (const mortal of mortals) draft.put('mortals', { name: 'Someone', ...mortal })
      })
      return new Set(sightingsBetween(campaign, days(60)).map(({ witnessId }) => witnessId))
    }
    const at = (locationId, more = {}) => ({ id: locationId, locationId, ...more })
    expect(witnesses(at('mill'), at('loft'), at('town'))).toEqual(new Set(['mill', 'loft']))
    expect(witnesses(at('town'), at('farm'))).toEqual(new Set(['town']))
    expect(witnesses(at('mill', { ended: true }), at('loft', { role: 'pc' }))).toEqual(new Set([null]))
  })

  it('is fixed by the campaign’s seed, whatever things are called and in whatever order', () => {
    const campaign = haunted({ count: 5 })
    const seen = sightingsBetween(campaign, days(30))
    const renamed = [...campaign.spirits].reverse().map(([id, spirit]) => [id, { ...spirit, name: 'Other' }])
    expect(sightingsBetween({ ...campaign, spirits: new Map(renamed) }, days(30))).toEqual(seen)
    const reseeded = edited(campaign, (draft) => draft.updateSettings({ seed: 'another' }))
    expect(sightingsBetween(reseeded, days(30))).not.toEqual(seen)
  })

  it('is told in varied words, with the spirit’s looks only once it can be seen', () => {
    const campaign = haunted({ spirit: { looks: 'A **grey** heron. It limps.', sheets: ofHitDice(12) } })
    const seen = sightingsBetween(campaign, days(60))
    for (const sighting of seen)
      expect(whatWasSeen(campaign, sighting).includes(' A grey heron.')).toBe(sighting.level !== 'presence')
    expect(new Set(seen.map((each) => whatWasSeen(campaign, each))).size).toBeGreaterThan(seen.length / 2)
    const apparition = { ...seen[0], level: 'apparition', roll: 14, bonus: 6, dc: 13 }
    expect(sightingHeadline(campaign, apparition)).toBe('Wisp 0 appears at the Mill')
    expect(workingOf(apparition).map(({ value }) => value)).toEqual([14, '+6', 13, 7])
  })

  it('can be a chosen spirit’s next Manifestation', () => {
    const campaign = haunted({ count: 3, spirit: { sheets: ofHitDice(12) } })
    const [first, second] = sightingsBetween(campaign, days(80)).filter(
      ({ spiritId, level }) => spiritId === 's1' && level === 'manifestation',
    )
    expect(nextManifestation(campaign, ['s1'], { start: 0, end: first.at })).toEqual(first)
    expect(nextManifestation(campaign, ['s1'], days(80, first.at))).toEqual(second)
    expect(nextManifestation(campaign, ['s1'], { start: 0, end: first.at - 1 })).toBeNull()
  })
})

describe('recording', () => {
  it('stores what the preview gave, and changes nothing else', () => {
    const campaign = haunted({ count: 4 })
    const after = passTo(campaign, 30 * DAY)
    expect([...after.sightings.values()]).toEqual(sightingsBetween(campaign, days(30)))
    expect({ ...after, sightings: campaign.sightings, settings: campaign.settings }).toEqual(campaign)
  })

  it.each([
    ['within the limits', haunted({ count: 3 }), 20],
    ['past the limit on their number', haunted({ count: 150 }), 50],
    ['past the limit on their age', haunted({ settings: {} }), 5000],
  ])('gives the same for one long move as for many short ones, %s', (_, campaign, length) => {
    const long = passTo(campaign, length * DAY)
    const stop = fc.oneof(
      fc.nat(length * DAY),
      fc.nat(length - 1).map((day) => day * DAY + 3 * HOUR),
    )
    fc.assert(
      fc.property(fc.array(stop, { minLength: 1, maxLength: 5 }), (stops) => {
        const short = [...stops.sort((a, b) => a - b), length * DAY].reduce(passTo, campaign)
        expect(Object.fromEntries(short.sightings)).toEqual(Object.fromEntries(long.sightings))
      }),
      { numRuns: 6 },
    )
  })

  it('remembers the latest 2,000, and any that the GM has kept', () => {
    const early = passTo(haunted({ count: 150 }), DAY)
    const [id] = early.sightings.keys()
    const kept = edited(early, (draft) => draft.update('sightings', id, { kept: true }))
    const latest = sightingsBetween(kept, days(40, 99_960 * DAY)).slice(-2000)
    expect([...passTo(kept, 100_000 * DAY).sightings.keys()]).toEqual([id, ...latest.map((each) => each.id)])
  })

  it('gives a spirit one sighting a day, though the Veil later grows thinner', () => {
    const morning = passTo(haunted({ place: { base: 0, shift: 3 } }), 6 * HOUR)
    const thinner = edited(morning, (draft) =>
      draft.put('veilChanges', { locationId: 'mill', reason: 'Rite', amount: -3, start: 12 * HOUR }),
    )
    expect([...passTo(thinner, 23 * HOUR).sightings.values()].map(({ at }) => at)).toEqual([3 * HOUR])
  })

  it('records nothing twice when the clock is turned back and on again', () => {
    const once = passTo(haunted({ count: 3 }), 20 * DAY)
    const back = edited(once, (draft) => draft.updateSettings({ clock: 0 }))
    expect(recentSightings(back)).toEqual([])
    expect(passTo(back, 20 * DAY)).toEqual(once)
  })
})

it('marks the nearest pin with the furthest that a spirit crossed in the last 30 days', () => {
  const campaign = edited(haunted({ settings: { clock: 40 * DAY } }), (draft) => {
    draft.put('maps', { id: 'map', name: 'Map' })
    draft.update('locations', 'town', { pin: { mapId: 'map', at: [1, 1] } })
    const seen = { 9: 'manifestation', 11: 'apparition', 39: 'presence', 41: 'manifestation' }
    for (const [day, level] of Object.entries(seen))
      draft.put('sightings', {
        spiritId: 's0',
        locationId: 'mill',
        at: day * DAY,
        level,
        roll: 20,
        bonus: 2,
        dc: 13,
      })
  })
  expect([...sightingMarks(campaign, campaign.maps.get('map'), 'material')]).toEqual([['town', 'apparition']])
})

describe('the digest', () => {
  const campaign = edited(passTo(haunted({ count: 20, place: { base: 0 } }), 10 * DAY), (draft) => {
    draft.put('plots', { id: 'p', name: 'Flood' })
    const step = { plotId: 'p', order: 1, trigger: { kind: 'manifestation' } }
    draft.put('plotSteps', { ...step, name: 'Dam breaks', outcome: { kind: 'happened', at: 10 * DAY } })
    draft.put('plotSteps', { ...step, name: 'Averted', outcome: { kind: 'averted', at: 9 * DAY } })
    draft.put('plotSteps', { ...step, name: 'Earlier', outcome: { kind: 'happened', at: 5 * DAY } })
  })
  const news = newsSince(campaign, 5 * DAY)

  it('leads with the steps, gives each spirit one headline, and counts the rest by place', () => {
    const { headlines, rest } = digestOf(news)
    const [first, ...others] = headlines
    expect(countedNews(news)).toBe('1 plot step and 100 sightings')
    expect(first.step.name).toBe('Dam breaks')
    expect(new Set(others.map(({ sighting }) => sighting.spiritId)).size).toBe(11)
    expect(others.map(({ sighting }) => sighting.level)).toEqual(Array(11).fill('manifestation'))
    expect(rest).toEqual([{ locationId: 'mill', count: 89 }])
  })
})
