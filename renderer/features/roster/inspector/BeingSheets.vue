<script setup lang="ts">
import { Columns3, Dices, Ellipsis, Plus, Replace, Sparkles, Star, Trash2 } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useSystems } from '@renderer/features/rules'
import { BeingStatblock, type Override } from '@renderer/features/statblock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, PanelSection, SelectField, type MenuItem } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Being } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { withBlanksRolled } from '@shared/systems/generate'
import { isSpirit } from '@shared/rules'
import { sheetsOf, systemsOf } from '@shared/systems'
import { leadingSheet, sheetRulesOf } from '../beings'
import BuildProblems from './BuildProblems.vue'
import CompareDialog from './CompareDialog.vue'
import {
  blankSheet,
  convertedSheet,
  editedSheet,
  generatedSheet,
  withOverride,
  withoutSheet,
  withSheetFirst,
} from '../edits'
import { useRoster } from '../roster-store'
import SheetEditor from './SheetEditor.vue'
import { useBeingEdits } from './useBeingEdits'

const { being } = defineProps<{ being: Being; editing: boolean }>()
const systemId = defineModel<string>('systemId', { required: true })

const store = useCampaign()
const roster = useRoster()
const inUse = useSystems()
const { update, setSheet } = useBeingEdits(() => being)
const comparing = ref(false)

/** A system that is not in use is offered only when the being has nothing else to show. */
const offered = computed(() =>
  systemsOf(store.rules).filter(
    (each) => inUse.value.includes(each) || each === leadingSheet(being, inUse.value, store.rules)?.system,
  ),
)
const system = computed(() => offered.value.find(({ id }) => id === systemId.value) ?? offered.value[0])
const sheet = computed(() => being.sheets[system.value?.id ?? ''])

const override: Override = (key, value) => {
  const label = value === null ? 'Reset an override' : 'Override a value'
  if (system.value) setSheet(label, system.value, () => sheet.value && withOverride(sheet.value, key, value))
}

const hasGaps = computed(
  () =>
    isSpirit(being) &&
    sheet.value &&
    system.value?.spirit
      .statblock(sheet.value, store.rules)
      .rows.some(({ derived }) => derived?.value === null),
)

function rollBlanks(): void {
  const [target, own] = [system.value, sheet.value]
  if (!target || !own) return
  setSheet('Roll the blanks', target, () =>
    editedSheet(own, { fields: withBlanksRolled(own, target, freshSeed(), store.rules) }),
  )
}

/** The ways to give it a sheet in this system, or to replace the one it has. */
const makers = computed(() => {
  const [target, own] = [system.value, being]
  if (!target) return []
  const again = sheet.value ? ' again' : ''
  const blank = {
    label: sheet.value ? 'Clear the sheet' : 'Blank sheet',
    icon: Plus,
    run(): void {
      setSheet(`Start the ${target.name} sheet`, target, () => blankSheet(own, target, store.rules))
      roster.tab = 'sheets'
    },
  }
  const generate = {
    label: `Roll a sheet${again}`,
    icon: Sparkles,
    run: () =>
      setSheet(`Roll the ${target.name} sheet`, target, () => generatedSheet(own, target, store.rules)),
  }
  if (!isSpirit(own)) return [generate, blank]
  const convert = {
    label: `Convert${again}`,
    icon: Replace,
    run: () => setSheet(`Convert to ${target.name}`, target, () => convertedSheet(own, target, store.rules)),
  }
  return [
    ...(sheetsOf(own, store.rules).some((each) => each.system !== target) ? [convert] : []),
    generate,
    blank,
  ]
})

const menu = computed((): MenuItem[] => {
  const [target, own] = [system.value, sheet.value]
  if (!target || !own) return []
  return [
    ...makers.value,
    'separator',
    {
      label: 'Make this the main sheet',
      icon: Star,
      disabled: sheetsOf(being, store.rules)[0]?.system === target,
      run: () => update('Change the main sheet', withSheetFirst(being, target, own)),
    },
    {
      label: 'Remove the sheet',
      icon: Trash2,
      danger: true,
      run: () => update(`Remove the ${target.name} sheet`, withoutSheet(being, target)),
    },
  ]
})
</script>

<template>
  <PanelSection v-if="system">
    <div class="row">
      <SelectField
        class="grow"
        label="Rule system"
        hide-label
        :options="
          offered.map(({ id, name }) => ({
            value: id,
            label: being.sheets[id] ? name : `${name} (no sheet)`,
          }))
        "
        :model-value="system.id"
        @update:model-value="systemId = $event"
      />
      <AppButton
        v-if="isSpirit(being) && sheetsOf(being, store.rules).length"
        :icon="Columns3"
        @click="comparing = true"
        >Side by side</AppButton
      >
      <AppMenu v-if="sheet" :items="menu" align="end"
        ><AppButton variant="plain" :icon="Ellipsis" label="More for this sheet"
      /></AppMenu>
    </div>

    <div v-if="!sheet" class="notice info stack">
      <p>{{ withoutMarks(being.name) }} has no {{ system.name }} sheet yet.</p>
      <div class="row wrap">
        <AppButton v-for="maker in makers" :key="maker.label" :icon="maker.icon" @click="maker.run()">{{
          maker.label
        }}</AppButton>
      </div>
    </div>

    <SheetEditor
      v-if="editing && sheet"
      :key="system.id"
      :being="being"
      :system="system"
      :sheet="sheet"
      @override="override"
    >
      <AppButton v-if="isSpirit(being)" :icon="Dices" @click="rollBlanks">Roll the blanks</AppButton>
    </SheetEditor>
    <template v-else-if="!editing">
      <div v-if="hasGaps" class="notice info row wrap">
        <p class="grow">Some figures need more on its sheet.</p>
        <AppButton :icon="Dices" @click="rollBlanks">Roll the blanks</AppButton>
      </div>
      <BuildProblems v-if="sheet" :sheet-rules="sheetRulesOf(being, system)" :sheet="sheet" />
      <BeingStatblock
        v-if="isSpirit(being) || sheet || !leadingSheet(being, inUse, store.rules)"
        :being="being"
        :system="system"
        :on-override="sheet && override"
      />
    </template>
    <CompareDialog v-if="comparing && isSpirit(being)" v-model:open="comparing" :spirit="being" />
  </PanelSection>
</template>
