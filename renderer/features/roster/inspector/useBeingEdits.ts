import { useCampaign } from '@renderer/core/storage'
import type { Being, BeingFields, Sheet } from '@shared/campaign'
import { tableOf } from '@shared/play'
import type { RuleSystem } from '@shared/rules'
import { withSheet } from '../edits'

interface BeingEdits {
  update(label: string, patch: Partial<BeingFields>): void
  /** `make` runs inside the edit, so that a refusal is shown like any other. */
  setSheet(label: string, system: RuleSystem, make: () => Sheet | null | undefined): void
}

export function useBeingEdits(being: () => Being): BeingEdits {
  const store = useCampaign()
  return {
    update: (label, patch) => store.edit(label, (draft) => draft.update(tableOf(being()), being().id, patch)),
    setSheet: (label, system, make) =>
      store.edit(label, (draft) => {
        const sheet = make()
        if (sheet) draft.put(tableOf(being()), withSheet(being(), system, sheet, store.rules))
      }),
  }
}
