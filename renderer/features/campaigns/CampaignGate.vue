<script setup lang="ts">
import { onMounted } from 'vue'
import { useCampaign, useDatabaseHold } from '@renderer/core/storage'
import CampaignCommands from './CampaignCommands.vue'
import HeldUpScreen from './recovery/HeldUpScreen.vue'
import { waitFor } from './task'
import TaskProgress from './TaskProgress.vue'
import WelcomeScreen from './WelcomeScreen.vue'

const store = useCampaign()
const hold = useDatabaseHold()

onMounted(() => waitFor('Checking your campaigns', hold.start()))
</script>

<!-- Shows its slot only while a campaign is open, and afresh for each one. -->
<template>
  <template v-if="hold.phase === 'ready'">
    <slot v-if="store.id" :key="store.id" />
    <WelcomeScreen v-else />
    <CampaignCommands />
  </template>
  <HeldUpScreen v-else-if="hold.phase !== 'starting'" />
  <TaskProgress />
</template>
