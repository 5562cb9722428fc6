<script setup lang="ts">
import { ArrowDown, ArrowUp, Ellipsis, Eye, EyeOff, RotateCcw, Trash2 } from '@lucide/vue'
import { difference, uniq } from 'es-toolkit'
import { computed } from 'vue'
import { AppButton, AppMenu, NameField, type MenuItem } from '@renderer/core/ui'
import type { SectionDefinition } from '@shared/campaign'
import { restoreField } from '@shared/systems/defined'
import AddLine from '../controls/AddLine.vue'
import PartGroup from '../controls/PartGroup.vue'
import { useEditor } from '../editor'
import { named, withPartsReplaced } from '../edits'
import { NO_SECTION, PLACE_NAMES, placesOf } from '../wording'
import PlaceFields from './PlaceFields.vue'

const EXAMPLES = { row: 'Might', lines: 'Armour, or Guard = 10 + Might' }

const editor = useEditor()
const { sheet } = editor

const usedPlaces = computed(() => uniq(editor.fieldsInUse.map(({ place }) => place)))
const lostSections = computed(() =>
  difference(
    usedPlaces.value,
    placesOf(sheet).map(({ value }) => value),
  ),
)
const removed = computed(() => sheet.fields.filter((field) => field.removed))

/** A new section takes in no field of one that was removed. */
function addSection(label: string): void {
  const taken = [...sheet.sections, ...sheet.fields.map(({ place }) => ({ key: place }))]
  sheet.sections = [...sheet.sections, { ...named(label, taken), secret: true }]
}

const change = (section: SectionDefinition, patch: Partial<SectionDefinition>): unknown =>
  (sheet.sections = withPartsReplaced(sheet.sections, [{ ...section, ...patch }]))

function menuOf(section: SectionDefinition, at: number): MenuItem[] {
  const others = sheet.sections.toSpliced(at, 1)
  const moveTo = (to: number) => () => (sheet.sections = others.toSpliced(to, 0, section))
  return [
    { label: 'Move up', icon: ArrowUp, disabled: at === 0, run: moveTo(at - 1) },
    { label: 'Move down', icon: ArrowDown, disabled: at === others.length, run: moveTo(at + 1) },
    { label: 'Remove the section', icon: Trash2, danger: true, run: () => (sheet.sections = others) },
  ]
}
</script>

<!-- A sheet's fields, laid out as its statblock is. -->
<template>
  <PartGroup v-if="usedPlaces.includes('subtitle')" :title="PLACE_NAMES.subtitle">
    <PlaceFields place="subtitle" :title="PLACE_NAMES.subtitle" example="Size" />
  </PartGroup>
  <PartGroup v-for="(example, place) in EXAMPLES" :key="place" :title="PLACE_NAMES[place]">
    <PlaceFields :place="place" :title="PLACE_NAMES[place]" :example="example" />
  </PartGroup>

  <PartGroup v-for="(section, at) in sheet.sections" :key="section.key" :title="section.label">
    <template #heading>
      <NameField
        class="title grow"
        label="Name of the section"
        hide-label
        look="quiet"
        :model-value="section.label"
        @update:model-value="change(section, { label: $event })"
      />
      <AppButton
        variant="ghost"
        :class="{ secret: section.secret }"
        :icon="section.secret ? EyeOff : Eye"
        :title="section.secret ? 'Let players see this section' : 'Keep this section from players'"
        @click="change(section, { secret: !section.secret })"
      >
        {{ section.secret ? 'Secret' : 'Players see it' }}
      </AppButton>
      <AppMenu :items="menuOf(section, at)" align="end">
        <AppButton :icon="Ellipsis" :label="`More for ${section.label}`" />
      </AppMenu>
    </template>
    <PlaceFields :place="section.key" :title="section.label" example="Weakness" />
  </PartGroup>
  <AddLine
    class="line-below"
    label="Add a section"
    placeholder="Add a section, such as Lore"
    @add="addSection"
  />

  <PartGroup
    v-if="lostSections.length"
    :title="NO_SECTION"
    about="Their section was removed. They are secret until you show them somewhere else."
  >
    <PlaceFields v-for="place in lostSections" :key="place" :place="place" :title="NO_SECTION" />
  </PartGroup>
  <PartGroup v-if="usedPlaces.includes('unlisted')" :title="PLACE_NAMES.unlisted">
    <PlaceFields place="unlisted" :title="PLACE_NAMES.unlisted" example="Size bonus" />
  </PartGroup>
  <PartGroup
    v-if="removed.length"
    title="Removed"
    about="Bring one back, and every sheet has its value again."
  >
    <div class="row wrap">
      <AppButton
        v-for="{ key, label } in removed"
        :key="key"
        :icon="RotateCcw"
        :label="`Bring back ${label}`"
        @click="editor.save(restoreField(editor.definition, editor.side, key))"
      >
        {{ label || key }}
      </AppButton>
    </div>
  </PartGroup>
</template>

<style scoped>
.title {
  margin-left: calc(-1 * var(--space-2) - 1px);
}
.button.secret {
  color: var(--secret);
}
</style>
