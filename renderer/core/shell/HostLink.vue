<script setup lang="ts">
import { until } from '@vueuse/core'
import { nextTick, onMounted } from 'vue'
import { hasTextToUndo, offerFiles, runCommand } from '@renderer/core/commands'
import { bridge, host } from '@renderer/core/host'
import { useDatabaseHold } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { checkWindow } from './check-window'

const hold = useDatabaseHold()

/** Files from the command line or the file manager are treated as if dropped, once there is something to take them. */
async function openQueuedFiles(): Promise<void> {
  await until(() => hold.phase === 'ready').toBeTruthy()
  await nextTick()
  const queued = await host.takeQueuedFiles()
  if (queued.includes('sample')) await runCommand('campaign.sample')
  const files = queued.filter((each) => each !== 'sample')
  await offerFiles(files.map(({ name, bytes }) => new File([bytes as Uint8Array<ArrayBuffer>], name)))
}

/** The Markdown editor keeps its own history, and takes this event. Chromium sends it only if its own has a step. */
function editText(action: 'undo' | 'redo'): void {
  const inputType = action === 'undo' ? 'historyUndo' : 'historyRedo'
  const event = new InputEvent('beforeinput', { inputType, bubbles: true, cancelable: true })
  if (document.activeElement?.dispatchEvent(event)) bridge?.editText(action)
}

async function runMenuItem(id: string): Promise<unknown> {
  const inText = hasTextToUndo(document.activeElement)
  if (inText && id === 'edit.undo') return editText('undo')
  if (inText && id === 'edit.redo') return editText('redo')
  return runCommand(id)
}

onMounted(openQueuedFiles)
onMounted(async () => bridge?.reportCheck(await checkWindow()))
bridge?.onFilesQueued(() => openQueuedFiles().catch(showError))
bridge?.onCommand((id) => runMenuItem(id).catch(showError))
</script>

<!-- Tells Electron that the window works, and takes what the host sends: native menu items, and files to open. -->
<template>
  <slot />
</template>
