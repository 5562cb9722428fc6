import type { Being, Sheet, Spirit } from '@shared/campaign'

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
    ...(given.custom && { custom: { ...old.custom, ...given.custom } }),
    ...(given.sheets && { sheets: mergeSheets(old.sheets ?? {}, given.sheets) }),
  }
}

type Texts = Partial<Pick<Spirit, 'notes' | 'looks'>>

/**
 * The old texts, where the file only gives them as players were told them. Otherwise a player edition
 * that is imported again would take the secret parts with it.
 */
export function keptTexts(old: Texts, given: Texts, told: () => Texts | undefined): Texts {
  const kept = (['notes', 'looks'] as const).filter(
    (key) => old[key] && given[key] && given[key] !== old[key] && given[key] === told()?.[key],
  )
  return Object.fromEntries(kept.map((key) => [key, old[key]]))
}
