import { uniqBy } from 'es-toolkit'
import { computed, reactive, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import type { JsonFields } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { messageOf } from '@shared/base/errors'
import { generateSpirits, type GeneratedSpirit, type Traits } from '@shared/systems/generate'
import type { RuleSystem } from '@shared/rules'
import { DEFAULT_SYSTEM } from '@shared/systems'

interface SpiritGenerator {
  choices: { systemId: string; kind: string | null; strength: number | null; seed: string; count: number }
  system: ComputedRef<RuleSystem>
  strengths: ComputedRef<{ value: number; label: string }[]>
  lockedTraits: ShallowRef<Partial<Traits>>
  lockedFields: ShallowRef<JsonFields>
  result: ComputedRef<{ spirits: GeneratedSpirit[]; problem?: string }>
  chooseKind(kind: string | null): void
  chooseStrength(strength: number | null): void
  lockFields(fields: JsonFields): void
}

/** What the GM has asked the generator for, and what it gives. */
export function useGenerator(): SpiritGenerator {
  const store = useCampaign()
  const systems = useSystems()
  const choices = reactive<SpiritGenerator['choices']>({
    systemId: '',
    kind: null,
    strength: null,
    seed: freshSeed(),
    count: 1,
  })
  const lockedTraits = shallowRef<Partial<Traits>>({})
  const lockedFields = shallowRef<JsonFields>({})

  const system = computed(
    () => systems.value.find(({ id }) => id === choices.systemId) ?? systems.value[0] ?? DEFAULT_SYSTEM,
  )

  const strengths = computed(() => {
    const { spirit } = system.value
    const kinds = choices.kind ? [choices.kind] : spirit.kinds.entries(store.rules).map(({ id }) => id)
    const all = kinds.flatMap((kind) => spirit.strengths(kind, store.rules))
    return uniqBy(all, ({ value }) => value).sort((a, b) => a.value - b.value)
  })

  /** The locks as they were at the last roll. Rolling round each new lock would change what the GM is about to lock. */
  const locksAtLastRoll = shallowRef<JsonFields>({})
  const rememberLocks = (): JsonFields => (locksAtLastRoll.value = lockedFields.value)

  const result = computed(() => {
    const { name, trueName, ...shareable } = lockedTraits.value
    const locked = choices.count === 1 ? lockedTraits.value : shareable
    const request = {
      ...choices,
      seed: choices.seed.trim(),
      system: system.value,
      locked,
      lockedFields: locksAtLastRoll.value,
    }
    try {
      const spirits = generateSpirits(request, choices.count, store.rules)
      for (const sheet of spirits.flatMap(({ sheets }) => Object.values(sheets)))
        sheet.fields = { ...sheet.fields, ...lockedFields.value }
      return { spirits }
    } catch (error) {
      return { spirits: [], problem: messageOf(error) }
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

  /** A sheet's fields make sense only for its kind and strength, so those are fixed with them. */
  function lockFields(fields: JsonFields): void {
    const [shown] = result.value.spirits
    choices.kind ??= shown?.sheets[system.value.id]?.kind ?? null
    choices.strength ??= shown?.strength ?? null
    lockedFields.value = fields
  }

  watch([() => choices.seed, () => choices.count], rememberLocks, { flush: 'sync' })
  watch(
    system,
    () => {
      choices.strength = null
      chooseKind(null)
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
    lockFields,
  }
}
