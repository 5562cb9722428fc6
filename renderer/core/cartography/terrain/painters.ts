import type { StyleId } from '@shared/campaign'
import type { Plan } from '@shared/world/terrain'
import { paintLand } from './land'
import type { Pen } from './pen'

/** Each paints the whole sheet, border included, but nothing that its style proposes as a record. */
export const PAINTERS: Record<StyleId, (pen: Pen, plan: Plan) => void> = {
  coast: paintLand,
}
