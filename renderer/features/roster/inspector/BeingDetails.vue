<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { ref } from 'vue'
import { BondList } from '@renderer/features/bonds'
import { NotesFields } from '@renderer/features/notes'
import AppButton from '@renderer/core/ui/AppButton.vue'
import AppForm from '@renderer/core/ui/fields/AppForm.vue'
import PanelSection from '@renderer/core/ui/PanelSection.vue'
import TagsField from '@renderer/core/ui/fields/TagsField.vue'
import TextField from '@renderer/core/ui/fields/TextField.vue'
import { NOUNS, type Being } from '@shared/campaign'
import { tableOf } from '@shared/play'
import { isSpirit } from '@shared/rules'
import SharedFields from './SharedFields.vue'
import { useBeingEdits } from './useBeingEdits'

const HIDDEN = {
  trueName: 'True name',
  spiritName: 'Name among spirits',
  wants: 'Wants',
  taboo: 'Taboo',
} as const

const { being } = defineProps<{ being: Being }>()

const { update } = useBeingEdits(() => being)
const newField = ref('')

function setCustom(name: string, value: string | null): void {
  const { [name]: previous, ...others } = being.custom
  update(`Edit ${name}`, { custom: value === null ? others : { ...being.custom, [name]: value } })
}

function addField(): void {
  const name = newField.value.trim()
  if (name && !Object.hasOwn(being.custom, name)) setCustom(name, '')
  newField.value = ''
}
</script>

<template>
  <PanelSection>
    <SharedFields :beings="[being]" @update="update(`Edit ${NOUNS[tableOf(being)]}`, $event)">
      <TagsField :model-value="being.tags" @update:model-value="update('Edit tags', { tags: $event })" />
      <TextField
        v-if="isSpirit(being)"
        label="Looks"
        multiline
        :model-value="being.looks"
        @update:model-value="update('Edit looks', { looks: $event })"
      />
    </SharedFields>
  </PanelSection>
  <PanelSection v-if="isSpirit(being)" title="Never shown to players">
    <TextField
      v-for="(label, key) in HIDDEN"
      :key="key"
      :label="label"
      :multiline="key === 'wants' || key === 'taboo'"
      :model-value="being[key]"
      @update:model-value="update(`Edit ${label.toLowerCase()}`, { [key]: $event })"
    />
  </PanelSection>
  <PanelSection><NotesFields :id="being.id" :table="tableOf(being)" /></PanelSection>
  <BondList :being="being" />
  <PanelSection title="Your own fields">
    <div v-for="(value, name) in being.custom" :key="name" class="custom row">
      <TextField
        class="grow"
        :label="name"
        :model-value="value"
        @update:model-value="setCustom(name, $event)"
      />
      <AppButton variant="ghost" :icon="X" :label="`Remove ${name}`" @click="setCustom(name, null)" />
    </div>
    <AppForm class="row" @submit="addField">
      <input
        v-model="newField"
        class="input"
        aria-label="New field"
        placeholder="A new field, such as Offering"
      />
      <AppButton type="submit" :icon="Plus" label="Add the field" :disabled="!newField.trim()" />
    </AppForm>
  </PanelSection>
</template>

<style scoped>
.custom {
  align-items: end;
}
</style>
