import { setFlagsFromString } from 'node:v8'
import { memoize } from 'es-toolkit'
import type { CampaignFile } from '@shared/archive'
import type { Being, ImageRef } from '@shared/campaign'
import {
  writeExport,
  type Exporter,
  type ExportRequest,
  type Output,
  type EncodedPicture,
} from '@shared/exchange/export'
import { warn } from './output'

export const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id)

/** The exporter that a flag names. Commander has already refused any other id. */
export const exporterNamed = (exporters: Exporter[], id?: string): Exporter =>
  (exporters.find((exporter) => exporter.id === id) ?? exporters[0]) as Exporter

type LoadPicture = NonNullable<ExportRequest['loadPicture']>

/** A WebP is turned into what a PDF can hold. */
async function encoded(type: ImageRef['type'], bytes: Uint8Array): Promise<EncodedPicture> {
  if (type === 'image/webp')
    return { type: 'image/png', bytes: await (await import('./webp')).webpToPng(bytes) }
  return { type, bytes }
}

/** By hash. */
async function portraitsOf(beings: Being[], loadPicture: LoadPicture): Promise<Map<string, EncodedPicture>> {
  const portraits = new Map<string, EncodedPicture>()
  for (const { name, portrait } of beings) {
    if (!portrait) continue
    const picture = await loadPicture(portrait)
    if (picture) portraits.set(portrait.hash, picture)
    else warn(`The portrait of “${name}” could not be found.`)
  }
  return portraits
}

function reportLoss(message: string): void {
  console.error(message)
  process.exitCode = 1
}

export async function runExport(
  exporter: Exporter,
  { campaign, images }: CampaignFile,
  chosen: Partial<ExportRequest>,
): Promise<Output> {
  // Left alone, V8 lets garbage grow to several times what is in use, which adds 100 MB to a long book.
  if (exporter.extension === 'pdf') setFlagsFromString('--heap-growing-percent=20')
  const spirits = chosen.spirits ?? [...campaign.spirits.values()]
  const loadPicture = memoize(
    async ({ hash, type }: ImageRef) => {
      const bytes = images.get(hash)
      return bytes && encoded(type, bytes)
    },
    { getCacheKey: ({ hash }) => hash },
  )
  const portraits = exporter.needs?.includes('portraits')
    ? await portraitsOf([...spirits, ...(chosen.mortals ?? [])], loadPicture)
    : undefined
  // A warning is given once, however many pictures it is true of.
  const onWarning = memoize(warn)
  const request = {
    ...chosen,
    campaign,
    spirits,
    images,
    portraits,
    loadPicture,
    onWarning,
    onLoss: reportLoss,
  }
  return writeExport(exporter, request)
}
