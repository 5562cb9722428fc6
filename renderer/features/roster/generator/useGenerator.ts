import { uniqBy } from 'es-toolkit'
import { computed, reactive, shallowRef, watch, type ComputedRef, type ShallowRef } from 'vue'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import type { JsonFields } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { messageOf } from '@shared/base/errors'
import { generateSpirits, type GeneratedSpirit, type Traits } from '@shared/systems/generate'
import type { RuleSystem } from '@shared/rules'
import { SYSTEMS } from '@shared/systems'

interface Generator {
  wish: { systemId: string; kind: string | null; strength: number | null; seed: string; count: number }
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
export function useGenerator(): Generator {
  const store = useCampaign()
  const systems = useSystems()
  const wish = reactive<Generator['wish']>({
    systemId: '',
    kind: null,
    strength: null,
    seed: freshSeed(),
    count: 1,
  })
  const lockedTraits = shallowRef<Partial<Traits>>({})
  const lockedFields = shallowRef<JsonFields>({})

  const system = computed(
    () =>
      (systems.value.find(({ id }) => id === wish.systemId) ?? systems.value[0] ?? SYSTEMS[0]) as RuleSystem,
  )

  const strengths = computed(() => {
    const { spirit } = system.value
    const kinds = wish.kind ? [wish.kind] : spirit.kinds.entries(store.rules).map(({ id }) => id)
    const all = kinds.flatMap((kind) => spirit.strengths(kind, store.rules))
    return uniqBy(all, ({ value }) => value).sort((a, b) => a.value - b.value)
  })

  /** The locks as they were at the last roll. Rolling round each new lock would change what the GM is about to lock. */
  const rolledAround = shallowRef<JsonFields>({})
  const takeUpLocks = (): JsonFields => (rolledAround.value = lockedFields.value)

  const result = computed(() => {
    const { name, trueName, ...shareable } = lockedTraits.value
    const locked = wish.count === 1 ? lockedTraits.value : shareable
    const request = {
      ...wish,
      seed: wish.seed.trim(),
      system: system.value,
      locked,
      lockedFields: rolledAround.value,
    }
    try {
      const spirits = generateSpirits(request, wish.count, store.rules)
      for (const sheet of spirits.flatMap(({ sheets }) => Object.values(sheets)))
        sheet.fields = { ...sheet.fields, ...lockedFields.value }
      return { spirits }
    } catch (error) {
      return { spirits: [], problem: messageOf(error) }
    }
  })

  function chooseKind(kind: string | null): void {
    wish.kind = kind
    lockedFields.value = {}
    chooseStrength(strengths.value.find(({ value }) => value === wish.strength)?.value ?? null)
  }

  function chooseStrength(strength: number | null): void {
    wish.strength = strength
    takeUpLocks()
  }

  /** A sheet's fields make sense only for its kind and strength, so those are fixed with them. */
  function lockFields(fields: JsonFields): void {
    const [shown] = result.value.spirits
    wish.kind ??= shown?.sheets[system.value.id]?.kind ?? null
    wish.strength ??= shown?.strength ?? null
    lockedFields.value = fields
  }

  watch([() => wish.seed, () => wish.count], takeUpLocks, { flush: 'sync' })
  watch(
    system,
    () => {
      wish.strength = null
      chooseKind(null)
    },
    { flush: 'sync' },
  )

  return {
    wish,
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
