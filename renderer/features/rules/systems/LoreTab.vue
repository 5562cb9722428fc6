<script setup lang="ts">
import { NameField, TextField } from '@renderer/core/ui'
import AddLine from './controls/AddLine.vue'
import PartGroup from './controls/PartGroup.vue'
import PartList from './controls/PartList.vue'
import { useEditor } from './editor'
import { named } from './edits'

const LISTS = {
  kinds: {
    title: 'Kinds of spirit',
    noun: 'kind',
    example: 'Barrow wight',
    about: 'The generator offers these.',
  },
  powers: {
    title: 'Powers',
    noun: 'power',
    example: 'Chill touch',
    about: 'The generator draws on these, and sheets suggest them.',
  },
}

const editor = useEditor()
const { system, opened } = editor

function add(list: keyof typeof LISTS, label: string): void {
  const entry = { ...named(label, system[list]), description: '' }
  system[list] = [...system[list], entry]
  opened.value = `${list}.${entry.key}`
}
</script>

<template>
  <PartGroup
    v-for="({ title, noun, example, about }, list) in LISTS"
    :key="list"
    :title="title"
    :about="about"
  >
    <PartList
      v-slot="{ part, path }"
      v-model="system[list]"
      :label="title"
      :path="list"
      :summary="({ description }) => description"
    >
      <NameField v-model="part.label" />
      <p v-if="editor.problemAt(path)" class="small text-danger" role="alert">{{ editor.problemAt(path) }}</p>
      <TextField v-model="part.description" label="Description" multiline />
    </PartList>
    <AddLine
      :label="`Add a ${noun}`"
      :placeholder="`Add a ${noun}, such as ${example}`"
      @add="add(list, $event)"
    />
  </PartGroup>
  <PartGroup title="About the system">
    <TextField v-model="system.summary" label="Summary" multiline />
    <TextField v-model="system.credit" label="Credit" multiline placeholder="Whose game it is" />
  </PartGroup>
</template>
