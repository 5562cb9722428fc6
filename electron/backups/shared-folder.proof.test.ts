import fc from 'fast-check'
import { expect, it } from 'vitest'
import { FULL_PROOF, report } from '@shared/testing/proof'
import { TestHost } from './testing/test-host'

const ACTIONS = ['edit', 'edit', 'back up', 'back up', 'back up often', 'crash', 'restore']

it('loses no edit of three computers that share a second folder', { timeout: 3_600_000 }, async () => {
  const step = fc.tuple(fc.nat(2), fc.constantFrom(...ACTIONS))
  const sequences = fc.sample(fc.array(step, { minLength: 20, maxLength: 20 }), {
    numRuns: FULL_PROOF ? 40 : 2,
    unbiased: true,
  })
  let edits = 0
  for (const steps of sequences) {
    const first = await TestHost.create()
    await first.backups.setSecondFolder(first.stick)
    const desks = [first, await first.another('second'), await first.another('third')]
    const written = new Set<string>()
    // In the app, each of these is a campaign of its own.
    const setAside: string[] = []

    for (const [index, [computer, action]] of steps.entries()) {
      const testHost = desks[computer]
      if (action === 'crash') await testHost.start()
      else if (action === 'restore') {
        const [latest, ...others] = await testHost.backups.readHistories(testHost.head.id)
        for (const other of others) await testHost.backups.setAside(other)
        setAside.push(...others.flatMap(({ tables }) => tables.notes.map(({ id }) => id)))
        await testHost.take(latest)
        testHost.writer = `window ${index}`
      } else {
        for (let count = action === 'back up often' ? 6 : 1; count > 0; count--) {
          const note = `${index}/${count}`
          expect(await testHost.addNote(note), JSON.stringify(steps)).toEqual(testHost.head.lineage[0])
          written.add(note)
          if (action !== 'edit') await testHost.backUp()
        }
      }
      await testHost.backups.settle()
    }

    const offered = (await (await first.another('new')).histories()).flat()
    expect(new Set([...offered, ...setAside]), JSON.stringify(steps)).toEqual(written)
    edits += written.size
  }
  report(`Three computers on one second folder: sequences: ${sequences.length}; edits: ${edits}; lost: 0`)
})
