import { describe, expect, it } from 'vitest'
import { sampleCampaign } from '@resources/sample'
import { edited } from '@shared/campaign'
import { named } from '../../testing/campaigns'
import { publish } from '../../testing/publishing'
import { readPdf } from '../../testing/read-pdf'

/** The text of an A4 page lies between these heights, and its columns on either side of the middle. */
const [TOP, BOTTOM, MIDDLE] = [794, 60, 298]

describe('the sample’s bestiary', async () => {
  const { pages, text, letters, outline } = await readPdf((await publish('pdf', sampleCampaign())).output)

  it('has a cover, contents and two indexes', () => {
    expect(pages[0].pieces.map(({ str }) => str).join(' ')).toBe(
      'The Sallow Coast A bestiary of 20 spirits GM edition',
    )
    expect(outline.slice(0, 3)).toEqual(['Contents', 'Bestiary', 'Mother Annis Vey'])
    expect(outline.slice(-2)).toEqual(['Index by place', 'Index by strength'])
    expect(letters).toMatch(/Indexbyplace.*DrownedChapelMotherAnnisVey\d+TheSmallestChorister\d+Eelpot/)
    // One Hit Die is the lowest tier, and a Mythras spirit's tier is its Intensity.
    expect(letters).toMatch(/Tier0TheSmallestChorister\d+Tier1.*Tier4\D.*TheMereItself\d+Tier5/)
  })

  it('describes a spirit before it gives its figures', () => {
    expect(text).toMatch(/Ghost, 5 HD.*? A tall priest.*? Wants\. A full congregation\..*? THAC0/)
    expect(text.indexOf('THAC0')).toBeGreaterThan(text.indexOf('A full congregation'))
  })

  it('keeps three entries in four within one column', () => {
    expect(text.match(/(?<!Tier \d) , continued/g).length).toBeLessThanOrEqual(20 / 4)
  })

  it('leaves at most a fifth of any page but the last empty', () => {
    for (const { pieces } of pages.slice(1, -1)) {
      const holes = [true, false].map((isLeft) => {
        const column = pieces.filter(({ left, y }) => y > BOTTOM && left < MIDDLE === isLeft)
        return Math.min(TOP, ...column.map(({ y }) => y)) - BOTTOM
      })
      expect((holes[0] + holes[1]) / 2 / (TOP - BOTTOM)).toBeLessThan(0.2)
    }
  })
})

it('keeps a very long name within the margins of the contents', async () => {
  const { pages } = await readPdf((await publish('pdf', named(['W'.repeat(300), ...'ABCD']))).output)
  expect(pages.flatMap(({ pieces }) => pieces).filter(({ left, right }) => left < 47 || right > 549)).toEqual(
    [],
  )
})

it('prints a GM’s own fields, but not those that only tell Obsidian how to show a page', async () => {
  const display = { obsidianUIMode: 'preview', cssclasses: 'wide', statblock: 'inline', 'dg-publish': 'true' }
  const campaign = edited(named([]), (draft) => {
    draft.put('spirits', {
      name: 'Wisp',
      custom: { ...display, revealed: 'yes', smell: 'tallow', banner: 'a red boar' },
    })
  })
  const { text } = await readPdf((await publish('pdf', campaign)).output)
  expect(text).toMatch(/smell\s+tallow.*banner\s+a red boar/)
  expect(text).not.toMatch(/obsidian|cssclasses|inline|publish|revealed/)
})
