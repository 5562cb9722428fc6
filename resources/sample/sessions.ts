import type { Draft } from '@shared/campaign'
import { pin } from '@shared/story/sessions'

export function addSessions(draft: Draft): void {
  pin(
    draft,
    [
      { table: 'locations', id: 'marrow-fen' },
      { table: 'locations', id: 'chapel' },
      { table: 'spirits', id: 'annis' },
      { table: 'spirits', id: 'reed' },
      { table: 'notes', id: 'start' },
    ],
    () => 'tonight',
  )
}
