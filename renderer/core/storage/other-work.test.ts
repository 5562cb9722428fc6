import { Computer } from './testing/computer'
import { mkdir } from 'node:fs/promises'
import { expect, it, vi } from 'vitest'
import { host } from '@renderer/core/host'
import { toasts } from '@renderer/core/ui/overlays/toasts'
import { fenCampaign } from '@shared/archive/testing/campaigns'
import { withRemark } from './copies'
import { useBackupStatus } from './saving/backup-status'

vi.mock('@renderer/core/host', () => ({ host: {} }))
vi.mock('@renderer/core/commands', () => ({ runCommand: vi.fn() }))

/** A window with the campaign open, and another computer that has added a note to it. */
async function workedOnElsewhere() {
  const computer = await Computer.create()
  await computer.library.add(fenCampaign())
  await computer.addNote('shared')
  computer.testHost.head.id = computer.store.id
  await mkdir(computer.testHost.stick)
  await host.chooseSecondFolder(computer.testHost.stick)
  const other = await computer.testHost.another('other')
  await other.addNote('there')
  await other.backups.close()
  return { computer, other }
}

async function offered(computer: Computer) {
  await computer.settle()
  await useBackupStatus().refresh()
  return computer.library.awaitingRestore
}

it('offers newer work on the open campaign, and opens it once restored', async () => {
  const { computer } = await workedOnElsewhere()
  expect(await offered(computer)).toEqual(['Marrow Fen'])
  await computer.library.recoverAll()
  expect([[...computer.store.campaign.notes.keys()], await offered(computer)]).toEqual([
    ['shared', 'there'],
    [],
  ])
})

it('offers work on a closed campaign without being asked', async () => {
  const { computer } = await workedOnElsewhere()
  await computer.library.close()
  await offered(computer)
  await vi.waitFor(() => expect(computer.findings).toEqual(['behind']), 20_000)
})

it('keeps both histories, and then neither computer is offered either again', async () => {
  const { computer, other } = await workedOnElsewhere()
  await computer.addNote('here')
  expect(await offered(computer)).toEqual(['Marrow Fen'])
  await computer.library.recoverAll()
  expect(toasts.at(-1).message).toContain('The edits made here are in “Marrow Fen (version 2)”.')
  await computer.start()
  expect([computer.findings, computer.library.campaigns.length, await offered(computer)]).toEqual([[], 2, []])
  expect(await computer.notesIn('Marrow Fen (version 2)')).toEqual(['shared', 'here'])
  expect(await computer.notesIn('Marrow Fen')).toEqual(['shared', 'there'])
  await computer.addNote('later')
  await computer.settle()
  expect(await other.histories()).toEqual([['shared', 'there', 'later']])
})

it('gives a version a name that no other campaign has', async () => {
  const { computer } = await workedOnElsewhere()
  await computer.addNote('here')
  await computer.library.add(withRemark(fenCampaign(), 'version 2'))
  await computer.library.recoverAll()
  expect(await computer.notesIn('Marrow Fen (version 3)')).toEqual(['shared', 'here'])
})

it.each([[[]], [['here']]])(
  'stays in the open campaign when another, with edits %j, is restored',
  async (edits) => {
    const { computer } = await workedOnElsewhere()
    for (const name of edits) await computer.addNote(name)
    await computer.library.add(withRemark(fenCampaign(), 'tonight'))
    await computer.library.recoverAll()
    expect(computer.store.campaign.settings.name).toBe('Marrow Fen (tonight)')
    expect(await computer.notesIn('Marrow Fen')).toEqual(['shared', 'there'])
  },
)

it('gives an empty database both histories', async () => {
  const { computer } = await workedOnElsewhere()
  await computer.addNote('here')
  await computer.start('empty')
  expect(computer.findings).toEqual(['diverged'])
  await computer.library.recoverAll()
  expect(await computer.notesIn('Marrow Fen')).toEqual(['shared', 'there'])
  expect(await computer.notesIn('Marrow Fen (version 2)')).toEqual(['shared', 'here'])
})
