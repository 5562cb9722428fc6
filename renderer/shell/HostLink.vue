<script setup lang="ts">
import { until } from '@vueuse/core'
import { nextTick, onMounted } from 'vue'
import { isTyping, offerFiles, runCommand } from '@renderer/commands'
import { bridge, host } from '@renderer/host'
import { useSession } from '@renderer/storage'

const session = useSession()

/** Files from the command line or the file manager are treated as if dropped, once there is something to take them. */
async function openQueuedFiles(): Promise<void> {
  await until(() => session.phase === 'ready').toBeTruthy()
  await nextTick()
  const queued = await host.takeQueuedFiles()
  if (queued.includes('sample')) await runCommand('campaign.sample')
  const files = queued.filter((each) => each !== 'sample')
  await offerFiles(files.map(({ name, bytes }) => new File([bytes as Uint8Array<ArrayBuffer>], name)))
}

function runMenuItem(id: string): unknown {
  const inText = isTyping(document.activeElement)
  if (inText && id === 'edit.undo') return bridge?.editText('undo')
  if (inText && id === 'edit.redo') return bridge?.editText('redo')
  return runCommand(id)
}

onMounted(openQueuedFiles)
bridge?.onFilesQueued(() => void openQueuedFiles())
bridge?.onCommand((id) => void runMenuItem(id))
</script>

<!-- Takes what the host sends to the window: native menu items, and files to open. -->
<template>
  <slot />
</template>
