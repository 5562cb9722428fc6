<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { omit, upperFirst } from 'es-toolkit'
import { computed, nextTick, useTemplateRef } from 'vue'
import { DurationField } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, CheckField, NumberField, PanelSection, SelectField, TextField } from '@renderer/core/ui'
import { LIMITS } from '@shared/base/limits'
import { ROLLERS, type CampaignMap, type Laws, type Modifier } from '@shared/campaign'
import { DAY, HOUR } from '@shared/world/calendar'
import { describeStay, rateIn } from '@shared/world/travel'
import { useAtlas } from '../state/atlas'

const { map } = defineProps<{ map: CampaignMap }>()

const rollers = ROLLERS.map((value) => ({ value, label: upperFirst(value) }))

const store = useCampaign()
const atlas = useAtlas()
const laws = computed(() => map.laws)
const modifierRows = useTemplateRef('modifierRows')

const levelFields = computed(() =>
  atlas.systemLayers
    .filter((layer) => layer.zoneFields)
    .flatMap(({ measures, colours }) => {
      const levels = colours.map((_, value) => ({ value, label: String(value) }))
      return measures.map((measure) => ({
        ...measure,
        options: [{ value: null, label: 'As usual' }, ...levels],
      }))
    }),
)

function set(patch: Partial<Laws>): void {
  store.edit(`Edit the laws of ${map.name}`, (draft) =>
    draft.update('maps', map.id, { laws: { ...map.laws, ...patch } }),
  )
}
const setLevel = (id: string, level: number | null): void =>
  set({ mana: level === null ? omit(map.laws.mana, [id]) : { ...map.laws.mana, [id]: level } })
const setModifier = (index: number, patch: Partial<Modifier>): void =>
  set({ modifiers: map.laws.modifiers.map((each, at) => (at === index ? { ...each, ...patch } : each)) })

async function addModifier(): Promise<void> {
  set({ modifiers: [...map.laws.modifiers, { name: 'Far from home', amount: -1, to: 'mortals' }] })
  await nextTick()
  modifierRows.value?.at(-1)?.querySelector('input')?.select()
}
</script>

<template>
  <PanelSection title="Laws">
    <div class="two-columns">
      <DurationField
        label="Time spent here"
        :max="LIMITS.rateDays * DAY"
        :model-value="laws.time.here"
        @update:model-value="set({ time: { ...laws.time, here: $event } })"
      />
      <DurationField
        label="Passes outside as"
        blank="No time"
        :max="LIMITS.rateDays * DAY"
        :model-value="laws.time.outside || null"
        @update:model-value="set({ time: { ...laws.time, outside: $event ?? 0 } })"
      />
    </div>
    <p v-if="rateIn(map) !== 1" class="muted small">{{ describeStay(HOUR, laws.time) }}.</p>
    <CheckField
      label="Night and the sky do not shift its Veil"
      :model-value="laws.skyless"
      @update:model-value="set({ skyless: $event })"
    />
    <div v-if="levelFields.length" class="two-columns">
      <SelectField
        v-for="{ id, name, options } in levelFields"
        :key="id"
        :label="name"
        :options="options"
        :model-value="laws.mana[id] ?? null"
        @update:model-value="setLevel(id, $event)"
      />
    </div>
    <div
      v-for="(modifier, index) in laws.modifiers"
      :key="index"
      ref="modifierRows"
      class="modifier"
      role="group"
      :aria-label="modifier.name"
    >
      <TextField
        class="name"
        label="Modifier"
        required
        :model-value="modifier.name"
        @update:model-value="setModifier(index, { name: $event })"
      />
      <NumberField
        label="Points"
        required
        :min="-20"
        :max="20"
        :model-value="modifier.amount"
        @update:model-value="setModifier(index, { amount: $event ?? 0 })"
      />
      <SelectField
        label="For"
        :options="rollers"
        :model-value="modifier.to"
        @update:model-value="setModifier(index, { to: $event })"
      />
      <AppButton
        :icon="X"
        :label="`Remove ${modifier.name}`"
        @click="set({ modifiers: laws.modifiers.toSpliced(index, 1) })"
      />
    </div>
    <p v-if="laws.modifiers.length" class="muted small">
      A point is 1 on the dice, or 5% in a percentile roll.
    </p>
    <div v-if="laws.modifiers.length < LIMITS.modifiers" class="row">
      <AppButton :icon="Plus" @click="addModifier">Add a modifier to rolls</AppButton>
    </div>
  </PanelSection>
</template>

<style scoped>
.modifier {
  display: grid;
  grid-template-columns: 64px minmax(0, 1fr) auto;
  gap: var(--space-1) var(--space-2);
  align-items: end;
}
.name {
  grid-column: 1 / -1;
}
</style>
