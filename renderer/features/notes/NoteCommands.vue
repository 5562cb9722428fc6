<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { useCommands } from '@renderer/core/commands'
import { useNewNote } from './new-note'

const newNote = useNewNote()

useCommands('Notes', [
  { id: 'note.new', label: 'New note', icon: ScrollText, shortcuts: ['alt+n'], run: () => newNote() },
])
</script>

<template><slot /></template>
