import type { Command } from 'commander'
import { imagesOf, writeCampaignFile, type CampaignFile } from '@shared/archive'
import type { Campaign, CampaignMap } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { writeGeoJson, writeVault, type Output } from '@shared/exchange/export'
import { counted, fold } from '@shared/base/text'
import { deliver, warn } from './output'
import { editionOption, loadSource, oneOf, withSource, type SourceOptions } from './source'

interface Options extends SourceOptions {
  to: string
  out: string
  map?: string
}

/** The map asked for by name or id; else the outermost, with a word about the others. */
function chooseMap(campaign: Campaign, wanted?: string): CampaignMap | undefined {
  const maps = [...campaign.maps.values()]
  const names = maps.map(({ name }) => `“${name}”`).join(', ')
  if (wanted === undefined) {
    const map = maps.find(({ locationId, realm }) => !locationId && !realm) ?? maps[0]
    if (maps.length > 1) console.error(`Note: Wrote the map “${map?.name}”. --map chooses among ${names}.`)
    return map
  }
  const [map, ...namesakes] = maps.filter(({ id, name }) => id === wanted || fold(name) === fold(wanted))
  if (!map) throw new InputError(`No map is named “${wanted}”. The maps are: ${names || 'none'}.`)
  if (namesakes.length > 0)
    throw new InputError(
      `Several maps are named “${wanted}”. Use an id: ${[map, ...namesakes].map(({ id }) => id).join(', ')}.`,
    )
  return map
}

function campaignFile({ campaign, images }: CampaignFile): Promise<Uint8Array> {
  const missing = imagesOf(campaign).filter(({ hash }) => !images.has(hash))
  if (missing.length > 0) {
    console.error(
      `${counted(missing.length, 'image')} could not be found, so the campaign file is not whole.`,
    )
    process.exitCode = 1
  }
  return writeCampaignFile(campaign, images)
}

type Conversion = (source: CampaignFile, options: Options) => Output | Promise<Output>

const CONVERSIONS: Record<string, Conversion> = {
  veil: campaignFile,
  vault: ({ campaign, images }, { edition }) => writeVault({ campaign, images, edition, onWarning: warn }),
  geojson: ({ campaign }, { map }) => writeGeoJson(campaign, chooseMap(campaign, map)),
}

export function addConvert(program: Command): void {
  withSource(program.command('convert').description('write a file as a campaign file, notes or map data'))
    .addOption(oneOf('--to <kind>', 'what to write', Object.keys(CONVERSIONS)).makeOptionMandatory())
    .requiredOption('--out <path>', 'where to write it')
    .addOption(editionOption())
    .addOption(oneOf('--as <kind>', 'what a table lists (default: by its columns)', ['spirits', 'locations']))
    .option('--map <name>', 'the map to write as GeoJSON')
    .action(async (path: string | undefined, options: Options) => {
      const convert = CONVERSIONS[options.to] as Conversion
      await deliver(await convert(await loadSource(path, options), options), options.out, path)
    })
}
