<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { runShortcut, useTextUndo } from '@renderer/core/commands'
import ToastStack from '@renderer/core/ui/overlays/ToastStack.vue'
import { useSingleClicks } from './double-clicks'
import DropTarget from './DropTarget.vue'
import { gate } from './features'
import HostLink from './HostLink.vue'
import WorkspaceFrame from './WorkspaceFrame.vue'

useEventListener('keydown', runShortcut)
useTextUndo()
useSingleClicks()
</script>

<template>
  <component :is="gate"><WorkspaceFrame /></component>
  <DropTarget />
  <HostLink />
  <ToastStack />
</template>
