<script setup lang="ts">
import { Dices, LockOpen } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useSystems } from '@renderer/features/rules'
import { SpiritStatblock } from '@renderer/features/statblock'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  AppDialog,
  RecordPicker,
  SegmentedControl,
  SelectField,
  TextField,
} from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { ATTITUDES, parseRecord, type Id } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { entryChoices, type Field } from '@shared/rules'
import { counted } from '@shared/base/text'
import BuildProblems from '../inspector/BuildProblems.vue'
import GeneratedBatch from './GeneratedBatch.vue'
import LockableFields from './LockableFields.vue'
import { useGenerator } from './useGenerator'

const COUNTS = [
  { value: 1, label: 'One' },
  { value: 5, label: 'Five' },
  { value: 20, label: 'Twenty' },
]
const TRAITS: Field[] = [
  { key: 'name', label: 'Name', type: 'text' },
  {
    key: 'attitude',
    label: 'Attitude',
    type: 'choice',
    options: ATTITUDES.map((value) => ({ value, label: upperFirst(value) })),
  },
  { key: 'looks', label: 'Looks', type: 'paragraph' },
  { key: 'wants', label: 'Wants', type: 'paragraph' },
  { key: 'taboo', label: 'Taboo', type: 'paragraph' },
]
const ANY = { value: null, label: 'Any' }

const open = defineModel<boolean>('open', { required: true })

const store = useCampaign()
const router = useRouter()
const systems = useSystems()
const {
  choices,
  system,
  strengths,
  lockedTraits,
  lockedFields,
  result,
  chooseKind,
  chooseStrength,
  lockFields,
} = useGenerator()
const locationId = ref<Id | null>(null)
const previewed = ref(0)
const leftOut = ref<number[]>([])

const kinds = computed(() => entryChoices(system.value.spirit.kinds, store.rules))
const spirits = computed(() => {
  const blank = parseRecord('spirits', { id: 'preview', name: 'Preview', locationId: locationId.value })
  return result.value.spirits.map((spirit) => ({ ...blank, ...spirit }))
})
const shown = computed(() => spirits.value[previewed.value] ?? spirits.value[0])
const sheet = computed(() => shown.value?.sheets[system.value.id])
const wanted = computed(() => spirits.value.filter((_, index) => !leftOut.value.includes(index)))
const locks = computed(() => Object.keys({ ...lockedTraits.value, ...lockedFields.value }).length)

watch(result, () => (leftOut.value = []))
// A link in the statblock leads to the rules, which this would cover.
watch(router.currentRoute, () => (open.value = false))

function unlockAll(): void {
  lockedTraits.value = {}
  lockedFields.value = {}
}

function add(): void {
  const ids = store.edit(`Generate ${counted(wanted.value.length, 'spirit')}`, (draft) =>
    wanted.value.map((spirit) => draft.put('spirits', { ...spirit, id: undefined }).id),
  )
  if (!ids) return
  open.value = false
  unlockAll()
  locationId.value = null
  choices.seed = freshSeed()
  router.push({ path: '/roster', query: { spirit: ids } }).catch(showError)
}
</script>

<template>
  <AppDialog v-model:open="open" title="Generate spirits" :width="960">
    <div class="choices">
      <SelectField
        label="Rule system"
        :options="systems.map(({ id, name }) => ({ value: id, label: name }))"
        :model-value="system.id"
        @update:model-value="choices.systemId = $event"
      />
      <SelectField
        label="Kind"
        :options="[ANY, ...kinds]"
        :model-value="choices.kind"
        @update:model-value="chooseKind"
      />
      <SelectField
        :model-value="choices.strength"
        :label="system.spirit.strengthLabel"
        :options="[ANY, ...strengths]"
        @update:model-value="chooseStrength"
      />
      <RecordPicker
        v-model="locationId"
        label="Haunt"
        placeholder="Nowhere yet"
        :records="store.campaign.locations"
      />
      <TextField v-model="choices.seed" label="Seed" />
    </div>
    <div class="panes">
      <p v-if="result.problem" class="notice danger" role="alert">{{ result.problem }}</p>
      <template v-else-if="shown && sheet">
        <div class="pane stack gap-3 scrolls">
          <GeneratedBatch
            v-if="spirits.length > 1"
            v-model:previewed="previewed"
            v-model:left-out="leftOut"
            :spirits="spirits"
          />
          <template v-else>
            <LockableFields v-model="lockedTraits" :fields="TRAITS" :values="shown" />
            <LockableFields
              :fields="system.spirit.form(sheet, store.rules)"
              :schema="system.spirit.schema"
              :values="sheet.fields"
              :model-value="lockedFields"
              @update:model-value="lockFields"
            />
          </template>
        </div>
        <div class="pane stack gap-3 scrolls">
          <BuildProblems :sheet-rules="system.spirit" :sheet="sheet" />
          <SpiritStatblock :spirit="shown" />
        </div>
      </template>
    </div>
    <template #actions>
      <SegmentedControl v-model="choices.count" label="How many" :options="COUNTS" />
      <AppButton v-if="locks" variant="ghost" :icon="LockOpen" @click="unlockAll"
        >Unlock {{ counted(locks, 'field') }}</AppButton
      >
      <span class="grow" />
      <AppButton data-repeat :icon="Dices" @click="choices.seed = freshSeed()">Reroll</AppButton>
      <AppButton variant="primary" :disabled="wanted.length === 0" @click="add"
        >Add {{ counted(wanted.length, 'spirit') }}</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 3fr)) minmax(0, 2fr);
  gap: var(--space-2);
}
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  gap: var(--space-3);
  height: 580px;
  min-height: 0;
}
.panes > .notice {
  align-self: start;
}
.pane {
  position: relative;
  margin-left: -2px;
  padding: var(--space-1) var(--space-2) 2px 2px;
}
</style>
