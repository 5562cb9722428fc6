import { createHash } from 'node:crypto'
import { expect, test } from '@playwright/test'
import { sum } from 'es-toolkit'
import { writeCampaignFile } from '@shared/archive'
import { applyDiff, Draft, edited, emptyCampaign } from '@shared/campaign'
import { LinkIndex, splitAtSecrets, withLinksKept } from '@shared/world/prose'
import { mentionFinder } from '@shared/world/prose/mentions'
import { MARKS, SECRET_FORMS } from '@shared/base/secrets/testing/secret-forms'
import { twoColourPng } from '@shared/base/images/testing/files'
import { App } from '../e2e/support/app'
import { openCampaign, records } from '../e2e/support/campaign'
import { pause, SAVED, SAVING, timeOf, workOf } from './support/probes'
import { repeat, report } from './support/report'

const linkedFrom = (count: number) =>
  edited(emptyCampaign({ name: 'Links' }), (draft) => {
    draft.put('notes', { id: 'hub', name: 'Abbey' })
    for (let page = 0; page < count; page++)
      draft.put('notes', { name: `Page ${page}`, notes: `On day ${page} they came to [[Abbey]] again.` })
  })

function timeRenaming(count: number) {
  const campaign = linkedFrom(count)
  const links = new LinkIndex(campaign)
  links.read()
  const start = performance.now()
  const draft = new Draft(campaign)
  draft.update('notes', 'hub', { name: 'Priory' })
  const diff = withLinksKept(campaign, () => links, draft.finish())
  links.apply(diff)
  applyDiff(campaign, diff)
  const ms = performance.now() - start
  expect(diff).toHaveLength(count + 1)
  return ms
}

test('renaming a linked note', async () => {
  timeRenaming(5000)
  const rounds = await repeat(9, async () => ({
    few: sum(await repeat(10, () => timeRenaming(500))) / 10,
    many: timeRenaming(5000),
  }))
  report({
    name: 'Renaming a note with 5,000 links to it',
    samples: rounds.map(({ many }) => many),
    against: ['500 links', rounds.map(({ few }) => few)],
    atMost: 12,
  })
})

async function timeKeys(count: number) {
  const app = await App.create()
  try {
    await app.start()
    await openCampaign(app, linkedFrom(count))
    await app.goTo('Notes')
    await app.page.getByRole('option', { name: /^Abbey/ }).click()
    await app.page.getByRole('textbox', { name: 'Name', exact: true }).press('End')
    const times = await repeat(12, async () => {
      await pause(app.page, 60)
      return timeOf(app.page, () => app.page.keyboard.press('s'))
    })
    await app.page.keyboard.press('Enter')
    await expect(app.page.getByRole('listbox', { name: 'All notes' })).toContainText(
      'Abbeyssssssssssss again',
    )
    return times
  } finally {
    await app.dispose()
  }
}

test('typing a linked note’s name', async () =>
  report({
    name: 'A key in the name of a note with 5,000 links to it',
    against: ['500 links', await timeKeys(500)],
    samples: await timeKeys(5000),
    atMost: 2,
  }))

function timeMentions(count: number) {
  const campaign = edited(emptyCampaign({ name: 'Mentions' }), (draft) => {
    draft.put('notes', { id: 'hub', name: 'Abbey', aliases: ['Old Priory'] })
    for (let page = 0; page < count; page++) {
      const notes = `${'They crossed the **ford** at dusk. '.repeat(60)}${page % 10 ? '' : 'The abbey was shut.'}`
      draft.put('notes', { name: `Page ${page}`, notes })
    }
  })
  const start = performance.now()
  const found = mentionFinder(campaign, { table: 'notes', id: 'hub', name: 'Abbey' })(campaign)
  const ms = performance.now() - start
  expect(found).toHaveLength(count / 10)
  return ms
}

test('finding unlinked mentions', async () => {
  timeMentions(5000)
  // By turns, so that whatever else the machine is doing slows both alike.
  const rounds = await repeat(5, async () => ({
    few: sum(await repeat(10, () => timeMentions(500))) / 10,
    many: timeMentions(5000),
  }))
  report({
    name: 'Finding unlinked mentions in 5,000 notes',
    samples: rounds.map(({ many }) => many),
    against: ['500 notes', rounds.map(({ few }) => few)],
    atMost: 12,
  })
})

test('finding secrets', async () => {
  const timeReading = (length: number) => {
    const texts = [...MARKS, SECRET_FORMS.join('\n\n')].map((piece) => piece.repeat(length / piece.length))
    const start = performance.now()
    texts.forEach(splitAtSecrets)
    return performance.now() - start
  }
  timeReading(10_000)
  report({
    name: 'Finding the secrets in 100,000 characters of marks',
    samples: await repeat(5, () => timeReading(100_000)),
    against: ['10,000', await repeat(5, async () => sum(await repeat(10, () => timeReading(10_000))) / 10)],
  })
})

const [PICTURES, KEYS] = [50, 30]

/** A page of this length, with pictures spread through it. */
function pageOf(length: number) {
  const passage = `## The ford\n\n${'They crossed at **dusk**, by the [[Abbey]], and paid the ferryman in salt. '.repeat(6)}%%He lied.%%\n\n- [ ] Ask about the #toll\n\n`
  const part = passage.repeat(length / PICTURES / passage.length)
  const parts = Array.from({ length: PICTURES }, (_, at) => `![[${at}.png|300]]\n\n${part}`)
  return parts.join('').padEnd(length, 'and on ')
}

async function fileWith(notes: string) {
  const images = new Map<string, Uint8Array>()
  const campaign = edited(emptyCampaign({ name: 'Pages' }), (draft) => {
    draft.put('notes', { name: 'Abbey', notes })
    for (let at = 0; notes && at < PICTURES; at++) {
      const [width, height] = [600 + at, 400]
      const bytes = twoColourPng(width, height)
      const hash = createHash('sha256').update(bytes).digest('hex')
      images.set(hash, bytes)
      draft.put('pictures', { name: `${at}.png`, image: { hash, type: 'image/png', width, height } })
    }
  })
  return { name: 'pages.veil', content: Buffer.from(await writeCampaignFile(campaign, images)) }
}

async function timeTyping(notes: string) {
  const app = await App.create()
  try {
    await app.start()
    await app.chooseFiles(await fileWith(notes), () =>
      app.page.getByRole('button', { name: 'Open campaign file' }).click(),
    )
    await app.saved()
    await app.goTo('Notes')
    if (notes) await app.page.getByRole('button', { name: 'Edit notes' }).click()
    else await app.page.getByRole('textbox', { name: 'Notes', exact: true }).click()
    await expect(app.page.getByRole('textbox', { name: 'Notes', exact: true })).toBeFocused()
    await pause(app.page, 1000)
    const press = () => app.page.keyboard.press('s')
    const saved = await repeat(KEYS, async () => {
      await pause(app.page, 60)
      return timeOf(app.page, press, SAVING, SAVED)
    })
    // The wait for a frame or the disk is the same in any page, and would hide what the text itself costs.
    const work = await repeat(5, async () => {
      const ms = await workOf(app.page, async () => {
        await repeat(KEYS, () => press().then(() => pause(app.page, 100)))
        await pause(app.page, 600)
      })
      return ms / KEYS
    })
    await app.saved()
    const [stored] = Object.values((await records(app.page)).notes)
    expect(stored.notes).toBe(notes + 's'.repeat(6 * KEYS))
    return { saved, work }
  } finally {
    await app.dispose()
  }
}

test('typing in a long page', async () => {
  const [empty, long] = [await timeTyping(''), await timeTyping(pageOf(400_000))]
  const name = 'A key in a page of 400,000 characters with 50 pictures'
  report({
    name: `${name}, until saved`,
    samples: long.saved,
    against: ['an empty page', empty.saved],
    atMost: 2,
  })
  report({
    name: `${name}: the window’s work`,
    samples: long.work,
    against: ['an empty page', empty.work],
    atMost: 2,
  })
})
