import { expose } from 'comlink'
import { sumBy } from 'es-toolkit'
import type { Campaign } from '@shared/campaign'
import {
  planImport,
  readImport,
  type Batch,
  type ImportPlan,
  type PlanOptions,
  type ReadOptions,
} from '@shared/exchange/import'
import { checkFileSize } from '@shared/base/file-size'
import type { NamedFile } from '@shared/host'
import { rulesOf } from '@shared/rules'
import type { Source } from './request'

/** What the GM can change in the preview. */
export type Choices = Omit<ReadOptions, 'rules' | 'calendar' | 'onProgress'> &
  Pick<PlanOptions, 'mode' | 'identities' | 'ontoMapId'>

export type Preview = ImportPlan &
  Pick<Batch, 'format' | 'unit' | 'layout' | 'encoding' | 'images' | 'guessedSystem' | 'readAs'> & {
    /** Whether the file has pins or zones but no picture, so that they could go on any map. */
    placeable: boolean
    hasNotes: boolean
  }

/** The share of the work that reading takes. */
const READING = 0.6

async function preview(
  source: Source,
  campaign: Campaign,
  choices: Choices,
  onProgress: (fraction: number) => void,
): Promise<Preview> {
  checkFileSize(
    source.name,
    sumBy(source.files, ({ blob }) => blob.size),
  )
  const files: NamedFile[] = []
  for (const { name, blob } of source.files)
    files.push({ name, bytes: new Uint8Array(await blob.arrayBuffer()) })
  const rules = rulesOf(campaign)
  const batch = await readImport(files, {
    ...choices,
    rules,
    calendar: campaign.settings.calendar,
    onProgress: (done) => onProgress(done * READING),
  })
  const plan = planImport(campaign, batch, {
    ...choices,
    onProgress: (done) => onProgress(READING + done * (1 - READING)),
  })
  const { format, unit, layout, encoding, images, guessedSystem, readAs, map } = batch
  const placeable = map !== undefined && !('background' in { ...map.initial, ...map.values })
  return {
    ...plan,
    readAs,
    format,
    unit,
    layout,
    encoding,
    images,
    guessedSystem,
    placeable,
    hasNotes: batch.notes.length > 0,
  }
}

export type PreviewImport = typeof preview

expose(preview)
