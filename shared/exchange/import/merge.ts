import type { Being, Sheet } from '@shared/campaign'
import { withoutSecrets } from '@shared/notes'

function mergeSheets(old: Being['sheets'], given: Being['sheets']): Being['sheets'] {
  const merge = (before: Sheet | undefined, after: Sheet): Sheet => ({
    kind: after.kind || (before?.kind ?? ''),
    fields: { ...before?.fields, ...after.fields },
    overrides: { ...before?.overrides, ...after.overrides },
    convertedFrom: after.convertedFrom,
  })
  return {
    ...old,
    ...Object.fromEntries(Object.entries(given).map(([id, sheet]) => [id, merge(old[id], sheet)])),
  }
}

/** The old record with what the file says laid over it. What the file leaves blank is never erased. */
export function merged(old: Partial<Being>, given: Partial<Being>): object {
  return {
    ...old,
    ...given,
    // A player edition that comes back must not take the secret parts with it.
    ...(old.notes && given.notes === withoutSecrets(old.notes) && { notes: old.notes }),
    ...(given.custom && { custom: { ...old.custom, ...given.custom } }),
    ...(given.sheets && { sheets: mergeSheets(old.sheets ?? {}, given.sheets) }),
  }
}
