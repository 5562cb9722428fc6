import { campaignFileExporter } from './campaign-file'
import { CHRONICLE_EXPORTERS } from './chronicle'
import { subjectOf, type Exporter } from './exporter'
import { geoJsonExporter } from './geojson'
import { packExporter } from './pack'
import { bookExporter, packetExporter, pdfExporter } from './pdf'
import { RECAP_EXPORTERS } from './recap'
import { foundryExporter, foundryJournalExporter } from './statblocks/foundry'
import { homebreweryExporter } from './statblocks/homebrewery'
import { htmlExporter, pngExporter } from './statblocks/html'
import { jsonExporter } from './statblocks/json'
import { markdownExporter } from './statblocks/markdown'
import { obsidianExporter } from './statblocks/obsidian'
import { csvExporter } from './statblocks/roster-csv'
import { textExporter } from './statblocks/text'
import { TOKEN_EXPORTERS } from './tokens'
import { vaultExporter } from './vault/vault'
import { VEIL_TABLE_EXPORTERS } from './veil-table'

/** Every export of the window and the command, in the order that both offer them. */
export const EXPORTERS: readonly Exporter[] = [
  textExporter,
  markdownExporter,
  jsonExporter,
  csvExporter,
  pdfExporter,
  htmlExporter,
  obsidianExporter,
  homebreweryExporter,
  foundryExporter,
  foundryJournalExporter,
  pngExporter,
  ...TOKEN_EXPORTERS,
  packExporter,
  bookExporter,
  packetExporter,
  ...RECAP_EXPORTERS,
  campaignFileExporter,
  vaultExporter,
  geoJsonExporter,
  ...VEIL_TABLE_EXPORTERS,
  ...CHRONICLE_EXPORTERS,
]

/** The exporters offered in one place: all of them, or the formats of one subject. */
export const exportersIn = (place: 'window' | 'command', subjectId?: string): Exporter[] =>
  EXPORTERS.filter(
    (exporter) => (exporter.only ?? place) === place && (!subjectId || subjectOf(exporter).id === subjectId),
  )
