import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { edited } from '@shared/campaign'
import { blankCampaign } from '@shared/exchange/testing/importing'
import { publish } from '@shared/exchange/testing/publishing'
import { loadSource } from './source'

describe.each(['spirits', 'mortals'])('%s in a file that the GM exported', (table) => {
  async function namesIn(format, extension, revealed) {
    const campaign = edited(blankCampaign(), (draft) => {
      for (const name of ['Abbot', 'Hag']) draft.put(table, { name, revealed: revealed.includes(name) })
    })
    const folder = await mkdtemp(join(tmpdir(), 'veilkeeper-'))
    const errors = vi.spyOn(console, 'error').mockImplementation(() => {})
    onTestFinished(async () => {
      errors.mockRestore()
      await rm(folder, { recursive: true })
    })
    const path = join(folder, `beings.${extension}`)
    const { output } = await publish(format, campaign, {
      spirits: [],
      [table]: [...campaign[table].values()],
    })
    await writeFile(path, output)
    const names = async (edition) =>
      [...(await loadSource(path, { edition })).campaign[table].values()].map(({ name }) => name)
    return { gm: await names('gm'), player: await names('player') }
  }

  describe.each(['json', 'csv'])('as %s', (format) => {
    it.each([[['Abbot']], [[]]])('reach players only if revealed: %j', async (revealed) => {
      expect(await namesIn(format, format, revealed)).toEqual({ gm: ['Abbot', 'Hag'], player: revealed })
    })
  })

  it('are all hidden in a pack', async () => {
    expect(await namesIn('pack', 'veilpack', ['Abbot'])).toEqual({ gm: ['Abbot', 'Hag'], player: [] })
  })
})
