import { imagesOf, withImages, writeCampaignFile } from '@shared/archive'
import { NOUNS, recordsOf, type Campaign } from '@shared/campaign'
import { counted, listed } from '@shared/base/text'
import { HOUSE_TABLES } from '@shared/systems'
import { PACK_EXTENSION, packOf } from '../pack/pack'
import type { Exporter } from './exporter'
import type { ExportRequest } from './format'

const packFor = ({ campaign, spirits, mortals = [] }: ExportRequest): Campaign =>
  packOf(campaign, { spirits: spirits.map(({ id }) => id), mortals: mortals.map(({ id }) => id) })

function contentsOf(pack: Campaign): string {
  const lists = [
    ...(['spirits', 'mortals', 'systems', 'homebrew', 'pictures'] as const).map((table) => ({
      noun: NOUNS[table],
      names: recordsOf(pack, table).map(({ name }) => name),
    })),
    {
      noun: 'house table',
      names: HOUSE_TABLES.flatMap(({ id, title }) => (pack.settings.house[id] ? title : [])),
    },
  ]
  return lists
    .filter(({ names }) => names.length > 0)
    .map(({ noun, names }) => [counted(names.length, noun), ...names].join('\n  '))
    .join('\n\n')
}

export const packExporter: Exporter = {
  id: 'pack',
  label: 'Pack to share',
  hint: 'With their pictures, homebrew and rule systems, for another campaign to import.',
  extension: PACK_EXTENSION,
  options: ['spirits'],
  mixed: true,
  noun: () => 'a pack',
  title({ spirits, mortals = [] }) {
    const [only, ...others] = [...spirits, ...mortals]
    const counts = Object.entries({ spirit: spirits.length, mortal: mortals.length }).filter(
      ([, count]) => count > 0,
    )
    return others.length === 0 ? only?.name : listed(counts.map(([noun, count]) => counted(count, noun)))
  },
  images: (request) => imagesOf(packFor(request)),
  contents: (request) => contentsOf(packFor(request)),
  async write(request) {
    const { images = new Map(), onWarning, onLoss = onWarning } = request
    const pack = packFor(request)
    const missing = imagesOf(pack).filter(({ hash }) => !images.has(hash)).length
    if (missing > 0) onLoss?.(`${counted(missing, 'picture')} could not be found, so the pack is not whole.`)
    // The players' pictures have lost their metadata, and so their hashes.
    const file = await withImages(pack, images)
    return writeCampaignFile(file.campaign, file.images)
  },
}
