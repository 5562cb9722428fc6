import { expect, it } from 'vitest'
import { edited, emptyCampaign } from '@shared/campaign'
import { publish } from '../testing/publishing'

const exported = async (format, spirit) => {
  const campaign = edited(emptyCampaign({ name: 'Fen' }), (draft) => {
    draft.put('locations', { name: 'Well' })
    draft.put('spirits', { name: 'Wisp', ...spirit })
  })
  return (await publish(format, campaign)).text
}

it('the GM’s page labels and tints a secret in any form, and sets a table and links as words', async () => {
  const notes = 'At [[Well#History]] ||by night||.\n\n> [!gm] It lies.\n\n| a | b |\n|-|-|\n| c | d |'
  const html = await exported('html', { notes })
  expect(html).toContain('<span class="secret-part">by night</span>')
  const words = html.replace(/<\/p>/g, '\n').replace(/<[^>]+>/g, '')
  expect(words).toContain('At Well (Secret: by night).\n(Secret: It lies.)\na · b\nc · d')
})

it('the GM’s statblock has no marks in a power’s detail', async () => {
  const sheets = { mythras: { fields: { powers: [{ name: 'Hex', detail: 'at [[Well]] %%by night%%' }] } } }
  expect(await exported('text', { sheets })).toContain('Hex: at Well (Secret: by night)')
})
