<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { CampaignGate } from '@renderer/features/campaigns'
import { runShortcut } from '@renderer/core/commands'
import ToastStack from '@renderer/core/ui/overlays/ToastStack.vue'
import { useSingleClicks } from './double-clicks'
import DropTarget from './DropTarget.vue'
import HostLink from './HostLink.vue'
import WorkspaceFrame from './WorkspaceFrame.vue'

useEventListener('keydown', runShortcut)
useSingleClicks()
</script>

<template>
  <CampaignGate><WorkspaceFrame /></CampaignGate>
  <DropTarget />
  <HostLink />
  <ToastStack />
</template>
