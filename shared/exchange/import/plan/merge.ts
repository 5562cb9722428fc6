import { cloneDeepWith, isEqual, mapValues } from 'es-toolkit'
import type { Being, Campaign, JsonFields, Sheet } from '@shared/campaign'
import { playerView, WITHHELD } from '@shared/players/edition'
import { withCurrentNames } from '@shared/rules'
import { groupBy } from '@shared/base/group-by'
import { findSystem } from '@shared/systems'
import { isObject } from '@shared/base/values'
import { fingerprint } from './fingerprint'

type Side = 'spirit' | 'mortal'

function mergeSheet(
  systemId: string,
  side: Side,
  old: Sheet | undefined,
  given: Sheet,
  campaign: Campaign,
): Sheet {
  const fields = { ...old?.fields, ...given.fields }
  const read = (each: JsonFields): unknown =>
    findSystem(campaign, systemId)?.[side].schema.safeParse(withCurrentNames(each, campaign)).data
  const after = old && read(fields)
  return {
    kind: given.kind || (old?.kind ?? ''),
    // A file that only spells out a sheet's defaults, or its picks' present names, changes nothing in it.
    fields: old && after && isEqual(read(old.fields), after) ? old.fields : fields,
    overrides: { ...old?.overrides, ...given.overrides },
    convertedFrom: given.convertedFrom,
  }
}

const mergeSheets = (
  old: Being['sheets'],
  given: Being['sheets'],
  side: Side,
  campaign: Campaign,
): Being['sheets'] => ({
  ...old,
  ...mapValues(given, (sheet, id) => mergeSheet(id, side, old[id], sheet, campaign)),
})

/** The old record with what the file says laid over it. What the file leaves blank is never erased. */
export function merged(old: Partial<Being>, given: Partial<Being>, side: Side, campaign: Campaign): object {
  return {
    ...old,
    ...given,
    ...(given.custom && { custom: { ...old.custom, ...given.custom } }),
    ...(given.sheets && { sheets: mergeSheets(old.sheets ?? {}, given.sheets, side, campaign) }),
  }
}

/**
 * What a file says, with the old value back wherever the file only gives it as players are told it. Otherwise a
 * player edition that is imported again would take the secret parts with it.
 */
export function withSecretsKept<T>(given: T, old: unknown, campaign: Campaign): T {
  const { tell } = playerView(campaign)
  if (old === undefined || isEqual(given, old)) return given
  if (typeof old === 'string')
    return ([tell.name(old), tell.prose(old)].includes(given as string) ? old : given) as T
  if (Array.isArray(given) && Array.isArray(old)) {
    // A text that is all secret is told as blank or as withheld, whichever its field allows.
    const keyOf = (told: unknown): string =>
      fingerprint(cloneDeepWith(told, (text) => (text === WITHHELD ? '' : undefined)))
    const byTelling = groupBy(old, (item) => keyOf(tell.value(item)))
    return given.map((item) => byTelling.get(keyOf(item))?.shift() ?? item) as T
  }
  if (!isObject(given) || !isObject(old)) return given
  return mapValues(given, (value, key) => withSecretsKept(value, old[String(key)], campaign)) as T
}
