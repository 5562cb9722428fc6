<script setup lang="ts">
import { Dices, LockOpen } from '@lucide/vue'
import { range } from 'es-toolkit'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useSystems } from '@renderer/features/rules'
import { BeingStatblock } from '@renderer/features/statblock'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  AppDialog,
  RecordPicker,
  SegmentedControl,
  SelectField,
  SeedField,
} from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import {
  newId,
  NOUNS,
  parseRecord,
  type Being,
  type BeingTable,
  type Id,
  type ThemeId,
} from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { sheetRulesFor } from '@shared/rules'
import { THEME_CHOICES } from '@shared/systems/generate'
import { counted } from '@shared/base/text'
import BeingPortrait from '../BeingPortrait.vue'
import BuildProblems from '../inspector/BuildProblems.vue'
import GeneratedBatch from './GeneratedBatch.vue'
import { GENERATORS } from './generators'
import LockableFields from './LockableFields.vue'
import OwnLists from './OwnLists.vue'
import { useGenerator } from './useGenerator'

const MOST = 20
const COUNTS = [
  { value: 1, label: 'One' },
  { value: 5, label: 'Five' },
  { value: MOST, label: 'Twenty' },
]
const ANY = { value: null, label: 'Any' }

const { table } = defineProps<{ table: BeingTable }>()
const open = defineModel<boolean>('open', { required: true })

const generator = GENERATORS[table]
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
  lockTraits,
  lockFields,
} = useGenerator(generator)
const previewed = ref(0)
const leftOut = ref<number[]>([])
/** Each has its id already, because its sigil is drawn from that. */
const ids = ref<Id[]>([])

const systemChoices = computed(() => [
  ...systems.value.map(({ id, name }) => ({ value: id, label: name })),
  ...(generator.sheetOptional ? [{ value: null, label: 'No sheet' }] : []),
])
const kinds = computed(() => generator.kinds(store.rules, system.value))
const beings = computed((): Being[] => {
  const blank = parseRecord(table, { id: 'preview', name: 'Preview', locationId: choices.locationId })
  return result.value.generated.map(({ values }, index) => ({
    ...blank,
    ...values,
    id: ids.value[index] as Id,
  }))
})
const shown = computed(() => beings.value[previewed.value] ?? beings.value[0])
const sheet = computed(() => system.value && shown.value?.sheets[system.value.id])
const sheetRules = computed(() => system.value && sheetRulesFor(table, system.value))
const wanted = computed(() => beings.value.filter((_, index) => !leftOut.value.includes(index)))
const locks = computed(() => Object.keys({ ...lockedTraits.value, ...lockedFields.value }).length)

watch(
  () => choices.seed,
  () => (ids.value = range(MOST).map(() => newId())),
  { immediate: true, flush: 'sync' },
)
watch(result, () => (leftOut.value = []))
// A link in the statblock leads to the rules, which this would cover.
watch(router.currentRoute, () => (open.value = false))

function unlockAll(): void {
  lockedTraits.value = {}
  lockedFields.value = {}
}

function chooseTheme(theme: ThemeId): void {
  store.edit('Change the generator’s theme', (draft) =>
    draft.updateSettings({ generator: { ...draft.campaign.settings.generator, theme } }),
  )
}

function add(): void {
  const added = store.edit(`Generate ${counted(wanted.value.length, NOUNS[table])}`, (draft) =>
    wanted.value.map((being) => draft.put(table, being).id),
  )
  if (!added) return
  open.value = false
  unlockAll()
  choices.locationId = null
  choices.seed = freshSeed()
  router.push({ path: '/roster', query: { [NOUNS[table]]: added } }).catch(showError)
}
</script>

<template>
  <AppDialog v-model:open="open" :title="`Generate ${table}`" :width="960">
    <div class="choices">
      <SelectField
        label="Rule system"
        :options="systemChoices"
        :model-value="system?.id ?? null"
        @update:model-value="choices.systemId = $event"
      />
      <SelectField
        :label="generator.kindLabel"
        :options="[ANY, ...kinds]"
        :model-value="choices.kind"
        @update:model-value="chooseKind"
      />
      <SelectField
        :model-value="choices.strength"
        :label="generator.strengthLabel(system)"
        :options="[ANY, ...strengths]"
        @update:model-value="chooseStrength"
      />
      <SelectField
        label="Theme"
        :options="THEME_CHOICES"
        :model-value="store.campaign.settings.generator.theme"
        @update:model-value="chooseTheme"
      />
      <RecordPicker
        v-model="choices.locationId"
        :label="generator.placeLabel"
        placeholder="Nowhere yet"
        :records="store.campaign.locations"
      />
      <SeedField v-model="choices.seed" />
    </div>
    <div class="panes">
      <p v-if="result.problem" class="notice danger" role="alert">{{ result.problem }}</p>
      <template v-else-if="shown">
        <div class="pane stack gap-3 scrolls">
          <GeneratedBatch
            v-if="beings.length > 1"
            v-model:previewed="previewed"
            v-model:left-out="leftOut"
            :beings="beings"
            :table="table"
          />
          <template v-else>
            <LockableFields
              :model-value="lockedTraits"
              :fields="generator.traits"
              :values="shown"
              @update:model-value="lockTraits"
            />
            <LockableFields
              v-if="sheetRules && sheet"
              :fields="sheetRules.form(sheet, store.rules)"
              :schema="sheetRules.schema"
              :values="sheet.fields"
              :model-value="lockedFields"
              @update:model-value="lockFields"
            />
          </template>
        </div>
        <div class="pane stack gap-3 scrolls">
          <BuildProblems v-if="sheetRules && sheet" :sheet-rules="sheetRules" :sheet="sheet" />
          <BeingPortrait v-if="table === 'spirits'" class="face" :being="shown" :size="72" />
          <BeingStatblock :being="shown" />
        </div>
      </template>
    </div>
    <template #actions>
      <SegmentedControl v-model="choices.count" label="How many" :options="COUNTS" />
      <OwnLists />
      <AppButton v-if="locks" variant="ghost" :icon="LockOpen" @click="unlockAll"
        >Unlock {{ counted(locks, 'field') }}</AppButton
      >
      <span class="grow" />
      <AppButton data-repeat :icon="Dices" @click="choices.seed = freshSeed()">Reroll</AppButton>
      <AppButton variant="primary" :disabled="wanted.length === 0" @click="add"
        >Add {{ counted(wanted.length, NOUNS[table]) }}</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(5, minmax(0, 3fr)) minmax(0, 2fr);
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
.face {
  align-self: center;
}
.pane {
  position: relative;
  margin-left: -2px;
  padding: var(--space-1) var(--space-2) 2px 2px;
}
</style>
