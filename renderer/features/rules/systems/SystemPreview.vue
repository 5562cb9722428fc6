<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { StatblockView } from '@renderer/features/statblock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, InspectorPanel, PanelSection, RecordPicker, SelectField } from '@renderer/core/ui'
import { freshSeed } from '@shared/base/dice'
import { formatNumber } from '@shared/base/text'
import { plainRow } from '@shared/rules'
import { systemFrom } from '@shared/systems/defined'
import { sampleSheet, tryFormula } from '@shared/systems/defined/sample'
import { useEditor } from './editor'

const store = useCampaign()
const editor = useEditor()
const seed = ref(freshSeed())
const chosenStrength = ref<number>()
const beingId = ref<string | null>(null)

const system = computed(() => systemFrom(editor.definition))
const strengths = computed(() => system.value.spirit.strengths('', store.rules))
const strength = computed({
  get: () => {
    const values = strengths.value.map(({ value }) => value)
    return (
      values.find((value) => value === chosenStrength.value) ?? values[Math.floor(values.length / 3)] ?? 0
    )
  },
  set: (value) => (chosenStrength.value = value),
})

const beings = computed(() =>
  [...store.campaign[editor.side === 'spirit' ? 'spirits' : 'mortals'].values()].filter(
    ({ sheets }) => system.value.id in sheets,
  ),
)
const being = computed(() => beings.value.find(({ id }) => id === beingId.value))
const sheet = computed(
  () =>
    being.value?.sheets[system.value.id] ??
    sampleSheet(editor.definition, editor.side, { strength: strength.value, seed: seed.value }, store.rules),
)
watchEffect(() => (editor.sample.value = sheet.value))

const statblock = computed(() => ({
  ...system.value[editor.side].statblock(sheet.value, store.rules),
  title: being.value?.name ?? `A sample ${editor.side}`,
  system: null,
}))
const problems = computed(() => system.value[editor.side].problems(sheet.value, store.rules))
const pools = computed(() =>
  editor.sheet.pools.map(({ label, formula }) =>
    plainRow(label, tryFormula(editor.definition, editor.side, formula || '0', sheet.value).value),
  ),
)
const strengthInWords = computed(() => {
  const { tier } = system.value.spirit.toEssence(sheet.value, store.rules)
  return tier === null
    ? 'It has no tier, so it makes no Veil Checks and cannot be converted. See Strength.'
    : `It is of tier ${formatNumber(tier)}.`
})
</script>

<template>
  <InspectorPanel class="preview" label="Preview">
    <PanelSection title="Preview">
      <RecordPicker
        v-if="beings.length"
        v-model="beingId"
        label="Whose statblock"
        hide-label
        :records="beings"
        placeholder="A sample, or choose one of yours"
      />
      <div v-if="!being" class="row">
        <SelectField
          v-model="strength"
          class="grow"
          label="Strength of the sample"
          hide-label
          :options="strengths"
        />
        <AppButton :icon="Dices" @click="seed = freshSeed()">Another</AppButton>
      </div>
      <StatblockView :statblock="statblock" />
      <p v-if="pools.length" class="row wrap gap-1" role="group" aria-label="Full pools">
        <span v-for="({ label, value }, at) in pools" :key="at" class="chip">{{ label }} {{ value }}</span>
      </p>
      <p class="muted small">
        {{ editor.side === 'spirit' ? strengthInWords : '' }} Select an underlined figure to see its working.
      </p>
      <p v-for="problem in problems" :key="problem" class="notice small">{{ problem }}</p>
    </PanelSection>
  </InspectorPanel>
</template>

<style scoped>
.inspector.preview {
  width: clamp(var(--inspector-least), 32vw, 480px);
}
</style>
