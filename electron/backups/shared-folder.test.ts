import { cp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { range } from 'es-toolkit'
import { describe, expect, it } from 'vitest'
import { TestHost } from './testing/test-host'

async function twoComputers() {
  const a = await TestHost.create()
  await a.backups.setSecondFolder(a.stick)
  return { a, b: await a.another('b') }
}

async function elsewhere(testHost: TestHost) {
  await testHost.backups.upkeep()
  await testHost.backups.settle()
  return testHost.backups.status().elsewhere.map(({ revision }) => revision)
}

describe.each([
  ['a backup', (testHost) => testHost.backups.close()],
  ['the journal alone', (testHost) => testHost.backups.settle()],
])('another computer’s work, in %s,', (_, leave) => {
  it('is noticed while running, and offered', async () => {
    const { a, b } = await twoComputers()
    expect(await elsewhere(a)).toEqual([])
    await b.addNote('from b')
    await leave(b)
    expect([await elsewhere(a), await elsewhere(b)]).toEqual([[b.head.lineage[0]], []])
    expect(await a.backups.survey()).toMatchObject([{ head: b.head, forked: false }])
    await a.take(await a.backups.latest(a.head.id))
    expect([a.campaign, await elsewhere(a)]).toEqual([b.campaign, []])
  })

  it('is never thinned away, nor are its images', async () => {
    const { a, b } = await twoComputers()
    await b.backups.record(b.head.id, [b.newPortrait(33)])
    await leave(b)
    await a.addNote('from a')
    await a.start()
    await a.backUpNotes(13)
    expect((await a.files(a.secondBackupFolder)).length).toBe(11)
    expect(await a.backups.survey()).toMatchObject([{ forked: true, passedOver: [] }])
    expect(await a.onDisk()).toEqual(b.campaign)
    expect(await a.backups.findImage(b.campaign.spirits.get('wisp').portrait.hash)).not.toBeNull()
  })

  it('reaches a third computer beside work done at the same time', async () => {
    const { a, b } = await twoComputers()
    for (const round of [1, 2])
      for (const [testHost, name] of [
        [a, 'a'],
        [b, 'b'],
      ]) {
        await testHost.addNote(`${name}${round}`)
        await testHost.backups.settle()
      }
    await Promise.all([leave(a), leave(b)])
    expect((await (await a.another('c')).histories()).sort()).toEqual([
      ['a1', 'a2'],
      ['b1', 'b2'],
    ])
  })

  it('is picked up once it has been copied whole', async () => {
    const { a, b } = await twoComputers()
    const filesNow = () => readdir(a.secondBackupFolder, { recursive: true })
    const before = await filesNow()
    await b.addNote('from b')
    await leave(b)
    const arriving = new Map()
    for (const name of await filesNow())
      if (!before.includes(name) && /\.(journal|veilbackup)$/.test(name))
        arriving.set(join(a.secondBackupFolder, name), await readFile(join(a.secondBackupFolder, name)))
    for (const [file, bytes] of arriving) await writeFile(file, bytes.subarray(0, bytes.length / 2))

    await a.start()
    await a.backUpNotes(12)
    expect(await elsewhere(a)).toEqual([])
    for (const [file, bytes] of arriving) await writeFile(file, bytes)
    expect([await elsewhere(a), (await a.histories())[0]]).toEqual([[b.head.lineage[0]], ['from b']])
  })

  it('stops the campaign being deleted for good', async () => {
    const { a, b } = await twoComputers()
    await b.addNote('from b')
    await leave(b)
    await expect(a.backups.erase(a.head.id)).rejects.toThrow('Another computer')
  })
})

it('finds both histories in a journal that two computers wrote to, or in a sync client’s copy of it', async () => {
  const { a, b } = await twoComputers()
  const folder = join(a.secondBackupFolder, 'journal', a.head.id)
  for (const testHost of [a, b]) await testHost.addNote(testHost.writer).then(() => testHost.backups.settle())
  const texts = await Promise.all((await readdir(folder)).map((name) => readFile(join(folder, name))))
  for (const name of await readdir(folder)) await rm(join(folder, name))
  await writeFile(join(folder, '1 (conflicted copy).journal'), Buffer.concat(texts))
  expect((await (await a.another('c')).histories()).sort()).toEqual([['b'], ['window']])
})

it('finds the work in a journal that arrives long after the backup that it follows', async () => {
  const { a, b } = await twoComputers()
  await b.addNote('from b')
  await b.backups.settle()
  const [journals, delayed] = [join(a.secondBackupFolder, 'journal'), join(b.folder, 'delayed')]
  await rename(journals, delayed)
  await a.backUpNotes(13)
  await cp(delayed, journals, { recursive: true })
  expect([await elsewhere(a), (await a.histories())[0]]).toEqual([[b.head.lineage[0]], ['from b']])
})

it('keeps an image that arrives before its backup', async () => {
  const { a } = await twoComputers()
  const early = join(a.secondBackupFolder, 'images', 'a'.repeat(64))
  await writeFile(early, 'an image')
  await a.backUpNotes(12)
  expect(await readFile(early, 'utf8')).toBe('an image')
})

it('does not take an old backup for other work once its writer is forgotten', async () => {
  const { a } = await twoComputers()
  await a.backups.name(a.head.id, (await a.backups.list(a.head.id)).at(-1).file, 'The start')
  for (const round of range(14)) {
    const edits = range(120).map((window) =>
      a.change((draft) => draft.updateSettings({ name: `${round} ${window}` }), `${round} ${window}`),
    )
    await a.backups.record(a.head.id, edits)
    await a.backUp()
  }
  await a.start()
  expect([await a.backups.survey(), await elsewhere(a)]).toMatchObject([
    [{ head: a.head, forked: false }],
    [],
  ])
})
