import { useCampaign } from '@renderer/core/storage'
import type { Minutes, PlotStep } from '@shared/campaign'
import { avert, delay, letHappen } from '@shared/play'

interface Decisions {
  letHappen(step: PlotStep): void
  delay(step: PlotStep, until: Minutes): void
  avert(step: PlotStep): void
}

/** What the GM can decide about a step, each as one edit. */
export function useDecisions(): Decisions {
  const store = useCampaign()
  return {
    letHappen: ({ id }) => store.edit('Let a step happen', (draft) => letHappen(draft, id)),
    delay: ({ id }, until) => store.edit('Delay a step', (draft) => delay(draft, id, until)),
    avert: ({ id }) => store.edit('Avert a step', (draft) => avert(draft, id)),
  }
}
