import { mapValues } from 'es-toolkit'
import type { StyleId } from '@shared/campaign'
import { LANDS, SETTLEMENTS, type Plan } from '@shared/world/terrain'
import { landPainter } from './land'
import type { Pen } from './pen'
import { paintAdrift } from './realms/adrift'
import { paintMirror } from './realms/mirror'
import { paintTree } from './realms/tree'
import { paintUnderworld } from './realms/underworld'
import { paintWeb } from './realms/web'
import { settlementPainter } from './settlement'

/** Each paints the whole sheet, border included, but nothing that its style proposes as a record. */
export const PAINTERS: Record<StyleId, (pen: Pen, plan: Plan) => void> = {
  ...mapValues(LANDS, (_, id) => landPainter(id)),
  ...mapValues(SETTLEMENTS, settlementPainter),
  adrift: paintAdrift,
  underworld: paintUnderworld,
  tree: paintTree,
  mirror: paintMirror,
  web: paintWeb,
}
