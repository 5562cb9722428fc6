import { describe, expect, it } from 'vitest'
import { edited } from '@shared/campaign'
import { playerEdition } from '@shared/edition'
import { findSystem } from '@shared/systems'
import { WHISPERER, withSpirits } from '../testing/campaigns'
import { importFiles } from '../testing/importing'
import { publish } from '../testing/publishing'
import { htmlToText } from './html'

/** All that players would be told, were everything revealed. */
function told(campaign) {
  const { spirits, notes } = playerEdition(
    edited(campaign, (draft) => {
      for (const table of ['spirits', 'notes'])
        for (const id of campaign[table].keys()) draft.update(table, id, { revealed: true })
    }),
  )
  return JSON.stringify([...spirits.values(), ...notes.values()])
}

describe('a GM edition that is imported again', () => {
  const campaign = withSpirits({
    ...WHISPERER,
    notes: 'Known to all. %%HUSH1 (aside) HUSH2%% Also known.',
    secrets: 'HUSH3\n\nLocation: HUSH4',
    trueName: 'HUSH5',
    spiritName: 'HUSH6',
    wants: 'HUSH7',
    taboo: 'HUSH8',
  })

  it.each(['text', 'markdown', 'foundry', 'foundry-journal'])(
    'keeps its secrets secret, from %s',
    async (format) => {
      const { text } = await publish(format, campaign, { system: findSystem('veil') })
      const imported = await importFiles(
        { 'Pasted text': text },
        { statblocks: !format.startsWith('foundry') },
      )
      const kept = JSON.stringify([imported.spirits, imported.notes])
      expect(new Set(kept.match(/HUSH\d/g)).size).toBe(8)
      expect(told(imported.campaign)).toMatch(/Known to all\..*Also known\./)
      expect(told(imported.campaign)).not.toContain('HUSH')
    },
  )
})

it('takes a labelled paragraph of a typed statblock for a secret, and no more', async () => {
  const text =
    'Widow\nSecret: she drowned\nher own son.\nPOW 17 CHA 10\nTrue name: Ann\n\nShe keeps a secret: none.'
  expect((await importFiles({ 'Pasted text': text })).spirits).toMatchObject([
    {
      name: 'Widow',
      secrets: 'she drowned\nher own son.',
      trueName: 'Ann',
      notes: 'She keeps a secret: none.',
    },
  ])
})

it.each([
  ['<p>a</p><section class="secret"><p>b<br>c</p></section><p>d</p>', 'a\n\n%%b\nc%%\n\nd'],
  ['a <span class="x secret">b %% c 9%</span> d', 'a %%b  c 9% %% d'],
  ['a %%b <span class="secret">c</span> d%%', 'a %%b c d%%'],
  ['a <i class="secretive">b</i> (Secret: c', 'a b %%c%%'],
])('marks the secret blocks of %s', (html, text) => {
  expect(htmlToText(html)).toBe(text)
})
