import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { publish } from '../testing/publishing'
import { readPdf } from '../testing/read-pdf'

const RECAP = 'They met [[Wisp]] and [[HUSH Hag]]%% HUSH%%, *at last*.\n\n- <img src=x> ||HUSH||'

const campaignWith = (session) =>
  edited(emptyCampaign({ name: 'Coast %%HUSH%%' }), (draft) => {
    draft.put('spirits', { name: 'Wisp', revealed: true })
    draft.put('spirits', { name: 'HUSH Hag' })
    draft.put('sessions', { id: 'a', name: 'HUSH night', notes: 'HUSH', recap: RECAP, ...session })
    draft.put('sessions', { id: 'b', name: 'Later', order: 2, recap: 'Nothing stirred.' })
  })

async function exported(format, session = {}) {
  const { output, text } = await publish(format, campaignWith(session), { sessionId: 'a', edition: 'gm' })
  return format === 'recap-pdf' ? (await readPdf(output)).text : text
}

it.each(['recap-markdown', 'recap-text', 'recap-pdf'])(
  'keeps what the GM typed of secrets and hidden records out of %s',
  async (format) => {
    const text = await exported(format)
    expect(text).toMatch(/They met Wisp and \?\?\?, \*?at last[* ]?\./)
    expect(text).not.toMatch(/HUSH|GM edition/)
  },
  60_000,
)

it('keeps the GM’s emphasis in Markdown, where markup stays text', async () => {
  const text = await exported('recap-markdown')
  expect(text).toContain('*at last*')
  expect(text).not.toContain('<img')
})

it('is headed by its date, and by its name only once that is revealed', async () => {
  expect(await exported('recap-text', { start: 0, end: 1500 })).toMatch(/^Coast: Recap of 2 Frost/)
  expect(await exported('recap-text', { name: 'The bell', revealed: true })).toMatch(/^Coast: The bell\n/)
})

it('is of the latest session unless one is chosen, and refuses one with nothing to tell', async () => {
  expect((await publish('recap-text', campaignWith({}))).text).toContain('Nothing stirred.')
  await expect(exported('recap-text', { recap: '%%HUSH%%' })).rejects.toThrow('There is no recap')
})
