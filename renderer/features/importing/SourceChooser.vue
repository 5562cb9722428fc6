<script setup lang="ts">
import { Upload, FolderOpen } from '@lucide/vue'
import { uniq, upperFirst } from 'es-toolkit'
import { ref } from 'vue'
import { host } from '@renderer/core/host'
import { AppButton, AppDialog, FieldFrame } from '@renderer/core/ui'
import { IMAGE_FILES } from '@shared/base/images/types'
import { IMPORT_SUBJECTS, IMPORTERS } from '@shared/exchange/import'
import { closeImport, queueImports } from './request'
import { pastedSource, sourcesOf } from './sources'

const FILTER = {
  label: 'Tables, maps, statblocks and notes',
  extensions: uniq([...IMPORTERS, IMAGE_FILES].flatMap(({ extensions = [] }) => extensions)),
}

const formatsOf = (subject: (typeof IMPORT_SUBJECTS)[number]): string =>
  upperFirst(IMPORTERS.flatMap(({ hints }) => hints?.[subject] ?? []).join(', '))

const emit = defineEmits<{ chooseFolder: [] }>()

const text = ref('')

async function chooseFiles(): Promise<void> {
  const files = await host.openFiles({ filters: [FILTER], multiple: true })
  queueImports(sourcesOf(files.map(({ name, bytes }) => ({ name, blob: new Blob([bytes as BlobPart]) }))))
}
</script>

<template>
  <AppDialog title="Import" :width="600" @close="closeImport">
    <div class="row">
      <AppButton variant="primary" :icon="Upload" @click="chooseFiles">Choose files…</AppButton>
      <AppButton :icon="FolderOpen" @click="emit('chooseFolder')">Choose a vault or folder…</AppButton>
      <span class="muted">or drop them on the window</span>
    </div>
    <dl class="small">
      <template v-for="subject in IMPORT_SUBJECTS" :key="subject">
        <dt>{{ subject }}</dt>
        <dd class="muted">{{ formatsOf(subject) }}</dd>
      </template>
    </dl>
    <FieldFrame v-slot="{ control }" label="Or paste spreadsheet cells or statblocks">
      <textarea
        v-model="text"
        v-bind="control"
        class="input"
        spellcheck="false"
        placeholder="Bog Shade: AC 5 [14], HD 3+1, Att 1 × chill (1d6), MV 90’ (30’), ML 10"
      />
    </FieldFrame>
    <template #actions>
      <span class="muted small grow">Nothing changes until you have seen a preview.</span>
      <AppButton :disabled="!text.trim()" @click="queueImports([pastedSource(text)])">Preview text</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: var(--space-1) var(--space-4);
}
textarea {
  height: 130px;
  resize: vertical;
}
</style>
