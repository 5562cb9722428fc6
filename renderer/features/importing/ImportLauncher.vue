<script setup lang="ts">
import { FolderOpen, Upload } from '@lucide/vue'
import { useEventListener, useFileDialog } from '@vueuse/core'
import { computed, defineAsyncComponent, onUnmounted, ref, watch } from 'vue'
import { pastesFiles, useCommands, useFileHandler } from '@renderer/core/commands'
import { isTyping } from '@renderer/core/ui/focus'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { isImageFile } from '@shared/base/images/types'
import { isMarkdown, isPicturedMap } from '@shared/exchange'
import { closeImport, importQueue, openImport, queueImports } from './request'
import { filesUnder, folderSource, pastedSource, sourcesOf } from './sources'

const ImportPreview = defineAsyncComponent(() => import('./ImportPreview.vue'))
const SourceChooser = defineAsyncComponent(() => import('./SourceChooser.vue'))

const source = computed(() => importQueue.value?.[0])
/** Each source gets a fresh preview, even one with the same name as the last. */
const previewKey = ref(0)
watch(source, () => previewKey.value++)

const folder = useFileDialog({ directory: true, reset: true })
folder.onChange((files) => {
  if (!files?.length) return
  try {
    queueImports([folderSource([...files].map((file) => ({ name: file.webkitRelativePath, blob: file })))])
  } catch (error) {
    showError(error)
  }
})

/** The dialog waits behind the picker, so that cancelling leaves the other ways to import. */
function chooseFolder(): void {
  openImport()
  folder.open()
}

useCommands('File', [
  { id: 'file.import', label: 'Import…', icon: Upload, shortcuts: ['mod+i'], run: openImport },
  { id: 'file.importFolder', label: 'Import a vault or folder…', icon: FolderOpen, run: chooseFolder },
])

const open = (files: File[]): void =>
  queueImports(sourcesOf(files.map((file) => ({ name: file.name, blob: file }))))

useFileHandler({ priority: 0, accepts: () => true, open })
// Pictures that come with pages or a world belong to them, and are no map or portrait.
useFileHandler({
  priority: 50,
  accepts: (file, among) =>
    isPicturedMap(among) || isMarkdown(file) || (isImageFile(file) && among.some(isMarkdown)),
  open,
})

function takeFolders(event: DragEvent): void {
  const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? [])
  if (!entries.some(({ isDirectory }) => isDirectory)) return
  event.preventDefault()
  Promise.all(entries.map(filesUnder))
    .then((found) => queueImports([folderSource(found.flat())]))
    .catch(showError)
}

/** Cells or a statblock pasted anywhere but into a field or a dialog. */
function takeText(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain') ?? ''
  const target = event.target instanceof Element ? event.target : null
  if (event.defaultPrevented || pastesFiles(event) || isTyping(target) || target?.closest('[role=dialog]'))
    return
  if (!/[\t\n]|\b(?:POW|HD)\b/.test(text.trim())) return
  event.preventDefault()
  queueImports([pastedSource(text)])
}

// Drops are captured, so that a folder is claimed before the shell offers it round as a file.
useEventListener('drop', takeFolders, { capture: true })
useEventListener('paste', takeText)
onUnmounted(closeImport)
</script>

<template>
  <ImportPreview
    v-if="importQueue && source"
    :key="previewKey"
    :source="source"
    :waiting="importQueue.length - 1"
  />
  <SourceChooser v-else-if="importQueue" @choose-folder="chooseFolder" />
</template>
