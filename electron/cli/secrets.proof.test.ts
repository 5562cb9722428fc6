import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command } from 'commander'
import fc from 'fast-check'
import { unzipSync } from 'fflate'
import { afterAll, expect, test, vi } from 'vitest'
import { fileNameOf, beingsFor } from '@renderer/features/exporting/job'
import { writeCampaignFile } from '@shared/archive'
import { recordsOf } from '@shared/campaign'
import { playerEdition, playerView } from '@shared/players/edition'
import { MARKED_PICTURES, markedCampaign, unexcusedMarks } from '@shared/players/edition/testing/marked'
import { bytesOf, exportersIn, subjectOf } from '@shared/exchange/export'
import { readPdf } from '@shared/exchange/testing/read-pdf'
import { HANDOUT_TABLES, planProjection, previewOf, steeringSchema } from '@shared/players/projection'
import { draftRecap } from '@shared/players/recap/draft-recap'
import { rumourOf } from '@shared/players/rumours'
import { checkCampaignRules } from '@shared/systems'
import { afterSteps, anySteps, EVERY_ACTION } from '@shared/testing/laws'
import { twoColourPng } from '@shared/base/images/testing/files'
import { FULL_PROOF } from '@shared/testing/proof'
import { addConvert } from './convert'
import { writeOutput } from './output'
import { addStatblocks } from './statblocks'

const worker = vi.hoisted(() => ({ make: undefined }))
vi.mock('comlink', () => ({ expose: (make) => Object.assign(worker, { make }) }))
vi.mock('./output', () => ({ writeOutput: vi.fn(), warn: vi.fn() }))
vi.spyOn(console, 'error').mockImplementation(() => undefined)
await import('@renderer/features/exporting/export.worker')

const folder = await mkdtemp(join(tmpdir(), 'veilkeeper-secrets-'))
afterAll(() => rm(folder, { recursive: true }))

/** All that can be read in an output: its bytes, and whatever is zipped, printed or embedded there. */
async function readable(output): Promise<string> {
  const bytes = Buffer.from(bytesOf(output))
  const text = bytes.toString('latin1')
  if (text.startsWith('%PDF')) {
    const pdf = await readPdf(new Uint8Array(bytes))
    return [text, pdf.text, ...pdf.outline, JSON.stringify(pdf.info)].join(' ')
  }
  const inner = text.startsWith('PK')
    ? Object.entries(unzipSync(bytes)).flat()
    : [...text.matchAll(/data:image\/[\w+]+;base64,([\w+/=]+)/g)].map(([, data]) =>
        Buffer.from(data, 'base64'),
      )
  return [text, ...(await Promise.all(inner.map(readable)))].join(' ')
}

function program() {
  const command = new Command().exitOverride()
  for (const add of [addStatblocks, addConvert]) add(command)
  return command
}

/** Every format that the command offers, read from its own options. */
async function fromCommand(campaign, edition) {
  const path = join(folder, 'campaign.veil')
  await writeFile(path, await writeCampaignFile(campaign, MARKED_PICTURES))
  const outputs = {}
  for (const command of program().commands)
    for (const { long, argChoices } of command.options.filter(({ long }) =>
      ['--format', '--to'].includes(long),
    ))
      for (const choice of argChoices)
        for (const table of long === '--format' ? ['spirits', 'mortals'] : ['spirits']) {
          const args = [
            command.name(),
            path,
            long,
            choice,
            '--as',
            table,
            '--edition',
            edition,
            '--out',
            'out',
          ]
          await program().parseAsync(args, { from: 'user' })
          outputs[`${long} ${choice} ${table}`] = await readable(vi.mocked(writeOutput).mock.lastCall[0])
        }
  return outputs
}

/** Every export that the window offers, with its own pictures and file names. */
async function fromWindow(whole, edition) {
  const campaign = edition === 'player' ? playerEdition(whole) : whole
  const loadImage = async ({ hash }) => new Blob([MARKED_PICTURES.get(hash)])
  // Only a browser can draw an SVG.
  const loadPixels = async (image) =>
    image.type === 'image/svg+xml' ? new Blob([twoColourPng(8, 8)]) : loadImage(image)
  const helpers = { loadImage, loadPixels, drawMap: async () => null, onProgress: vi.fn() }
  const [[locationId], [mapId]] = [campaign.locations.keys(), campaign.maps.keys()]
  const outputs = {}
  for (const exporter of exportersIn('window')) {
    if (exporter.options?.includes('location') && !locationId) continue
    if (exporter.playersOnly && edition === 'gm') continue
    const choices = {
      subject: subjectOf(exporter).id,
      formatId: exporter.id,
      table: 'spirits',
      scope: 'all',
      locationId,
      mapId,
    }
    const beingIds = beingsFor(campaign, choices, []).map(({ id }) => id)
    const job = { ...choices, campaign: exporter.playersOnly ? whole : campaign, edition, beingIds }
    if (exporter.playersOnly && exporter.obstacle?.(job)) continue
    const result = await worker.make(job, helpers)
    // A file is named for its spirit only when it holds just one.
    const names = [beingIds, beingIds.slice(0, 1)].map((ids) => fileNameOf({ ...job, beingIds: ids }, result))
    outputs[`${choices.subject} ${exporter.id}`] = `${names.join(' ')} ${await readable(result.output)}`
  }
  return outputs
}

const onDisplay = (campaign) =>
  ['maps', ...HANDOUT_TABLES]
    .flatMap((table) => recordsOf(campaign, table).map(({ id }) => ({ table, id })))
    .map(({ table, id }) => ({ mapId: id, beingId: id, handout: table === 'maps' ? null : { table, id } }))
    .map((steering) => planProjection(campaign, steeringSchema.parse(steering)))
    .map((plan) =>
      JSON.stringify(plan, (key, value) => (key === 'chart' ? [...value.known.locations] : value)),
    )
    .join(' ')

/** A drafted recap is stored as the GM's text, and told like any other. */
const readAloud = (campaign) =>
  [
    ...recordsOf(campaign, 'sightings').map((sighting) => rumourOf(campaign, sighting)),
    ...recordsOf(campaign, 'sessions').map((each) =>
      playerView(campaign).tell.prose(draftRecap(campaign, each)),
    ),
  ].join(' ')

const inPreviews = (campaign) =>
  HANDOUT_TABLES.flatMap((table) =>
    recordsOf(campaign, table)
      .filter(({ revealed }) => revealed)
      .slice(0, 1)
      .map(({ id }) => JSON.stringify(previewOf(campaign, table, id))),
  ).join(' ')

const TIME = FULL_PROOF ? 3_600_000 : 180_000

test(
  'the marks are there to be found in every one of the GM’s exports',
  async () => {
    const campaign = markedCampaign()
    const outputs = { ...(await fromCommand(campaign, 'gm')), ...(await fromWindow(campaign, 'gm')) }
    expect(
      Object.keys(outputs).filter((name) => unexcusedMarks(outputs[name], campaign).length === 0),
    ).toEqual([])
    expect(Object.keys(outputs).length).toBeGreaterThan(10)
  },
  TIME,
)

const afterAnyEdits = (check, numRuns) =>
  fc.assert(
    fc.asyncProperty(anySteps(EVERY_ACTION, 25), async (steps) => {
      const campaign = await afterSteps(markedCampaign(), steps)
      const leaks = Object.entries(await check(campaign)).flatMap(([output, text]) =>
        unexcusedMarks(text, campaign).map((mark) => `${mark} in ${output}`),
      )
      expect(leaks).toEqual([])
    }),
    { numRuns, endOnFailure: true },
  )

test(
  'secrets stay out of the player edition and the display, whatever is edited',
  () =>
    afterAnyEdits(
      (campaign) => {
        const edition = playerEdition(campaign)
        checkCampaignRules(edition)
        const records = JSON.stringify(edition, (_, value) => (value instanceof Map ? [...value] : value))
        return {
          edition: records,
          display: onDisplay(campaign),
          talk: readAloud(campaign),
          previews: inPreviews(campaign),
        }
      },
      FULL_PROOF ? 500 : 6,
    ),
  TIME,
)

test(
  'secrets stay out of every file and file name, whatever is edited',
  () =>
    afterAnyEdits(
      async (campaign) => ({
        ...(await fromCommand(campaign, 'player')),
        ...(await fromWindow(campaign, 'player')),
      }),
      FULL_PROOF ? 40 : 1,
    ),
  TIME,
)
