import { calendariumImporter } from './formats/calendars/calendarium'
import { fantasyCalendarImporter } from './formats/calendars/fantasy-calendar'
import { simpleCalendarImporter } from './formats/calendars/simple-calendar'
import { creatureImporters } from './formats/creatures'
import { foundryImporter } from './formats/foundry'
import { azgaarImporters } from './formats/maps/azgaar'
import { geoJsonImporter } from './formats/maps/geojson'
import { universalVttImporter } from './formats/maps/uvtt'
import { markdownImporter, zippedNotesImporter } from './formats/markdown'
import { packImporter } from './formats/pack'
import { textImporter } from './formats/plain-text'
import { jsonListImporter } from './formats/records'
import { otherJson, otherProgramsFiles, otherZips, printedVeilTable } from './formats/refusals'
import { workbookImporter } from './formats/workbook'
import type { Importer } from './importer'

/** Every kind of file that the window and the command import. The first that recognises a file reads it. */
export const IMPORTERS: readonly Importer[] = [
  packImporter,
  otherProgramsFiles,
  workbookImporter,
  zippedNotesImporter,
  otherZips,
  markdownImporter,
  ...azgaarImporters,
  universalVttImporter,
  fantasyCalendarImporter,
  calendariumImporter,
  simpleCalendarImporter,
  ...creatureImporters,
  foundryImporter,
  geoJsonImporter,
  jsonListImporter,
  otherJson,
  printedVeilTable,
  textImporter,
]
