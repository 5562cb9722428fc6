import { pick } from 'es-toolkit'
import { computed, reactive, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import type { Id, JsonFields } from '@shared/campaign'
import { groundUnder } from '@shared/atlas'
import { freshSeed } from '@shared/base/dice'
import { messageOf } from '@shared/base/errors'
import type { RuleSystem } from '@shared/rules'
import { DEFAULT_SYSTEM } from '@shared/systems'
import { loreOf } from '@shared/systems/generate'
import { readLocation } from '@shared/world/veil'
import type { Generated, Generator } from './generators'

interface GeneratorState {
  /** A `systemId` of null asks for no sheet. */
  choices: {
    systemId: string | null
    kind: string | null
    strength: number | null
    locationId: Id | null
    seed: string
    count: number
  }
  system: ComputedRef<RuleSystem | undefined>
  strengths: ComputedRef<{ value: number; label: string }[]>
  lockedTraits: ShallowRef<JsonFields>
  lockedFields: ShallowRef<JsonFields>
  result: ComputedRef<{ generated: Generated[]; problem?: string }>
  chooseKind(kind: string | null): void
  chooseStrength(strength: number | null): void
  lockTraits(traits: JsonFields): void
  lockFields(fields: JsonFields): void
}

/** What the GM has asked the generator for, and what it gives. */
export function useGenerator(generator: Generator): GeneratorState {
  const store = useCampaign()
  const systems = useSystems()
  const choices = reactive<GeneratorState['choices']>({
    systemId: '',
    kind: null,
    strength: null,
    locationId: null,
    seed: freshSeed(),
    count: 1,
  })
  const lockedTraits = shallowRef<JsonFields>({})
  const lockedFields = shallowRef<JsonFields>({})

  const system = computed(() =>
    choices.systemId === null
      ? undefined
      : (systems.value.find(({ id }) => id === choices.systemId) ?? systems.value[0] ?? DEFAULT_SYSTEM),
  )
  const strengths = computed(() => generator.strengths(choices.kind, store.rules, system.value))

  /** The locks as they were at the last roll. Rolling round each new lock would change what the GM is about to lock. */
  const locksAtLastRoll = shallowRef<JsonFields>({})
  const rememberLocks = (): JsonFields => (locksAtLastRoll.value = lockedFields.value)

  const setting = computed(() => {
    const locationId = store.campaign.locations.get(choices.locationId)?.id
    if (!locationId) return null
    return (
      readLocation(store.campaign, locationId).terrain ?? groundUnder(store.campaign, { locationId }).terrain
    )
  })

  const result = computed(() => {
    const { name, trueName, ...shareable } = lockedTraits.value
    const locked = choices.count === 1 ? lockedTraits.value : shareable
    const request = {
      ...choices,
      seed: choices.seed.trim(),
      system: system.value,
      lore: loreOf(store.campaign),
      setting: setting.value,
      locked,
      lockedFields: locksAtLastRoll.value,
    }
    try {
      const generated = generator.generate(request, choices.count, store.rules)
      for (const sheet of generated.flatMap(({ values }) => Object.values(values.sheets)))
        sheet.fields = { ...sheet.fields, ...lockedFields.value }
      return { generated }
    } catch (error) {
      return { generated: [], problem: messageOf(error) }
    }
  })

  function chooseKind(kind: string | null): void {
    choices.kind = kind
    lockedFields.value = {}
    chooseStrength(strengths.value.find(({ value }) => value === choices.strength)?.value ?? null)
  }

  function chooseStrength(strength: number | null): void {
    choices.strength = strength
    rememberLocks()
  }

  /** A story or a sheet's fields make sense only for what was rolled, so that is fixed with them. */
  function fixKindAndStrength(): void {
    const [shown] = result.value.generated
    choices.kind ??= shown?.kind ?? null
    choices.strength ??= shown?.strength ?? null
  }

  function lockTraits(traits: JsonFields): void {
    const shown: JsonFields = { ...result.value.generated[0]?.values }
    const along = Object.keys(traits).flatMap((key) =>
      key in lockedTraits.value ? [] : (generator.lockedWith?.[key] ?? []),
    )
    if (along.length > 0) fixKindAndStrength()
    lockedTraits.value = { ...pick(shown, along), ...traits }
  }

  function lockFields(fields: JsonFields): void {
    fixKindAndStrength()
    lockedFields.value = fields
  }

  watch([() => choices.seed, () => choices.count], rememberLocks, { flush: 'sync' })
  watch(
    system,
    () => {
      // A spirit's kinds and strengths are its system's own, and a mortal's are not.
      if (!generator.sheetOptional) choices.kind = choices.strength = null
      chooseKind(choices.kind)
    },
    { flush: 'sync' },
  )

  return {
    choices,
    system,
    strengths,
    lockedTraits,
    lockedFields,
    result,
    chooseKind,
    chooseStrength,
    lockTraits,
    lockFields,
  }
}
