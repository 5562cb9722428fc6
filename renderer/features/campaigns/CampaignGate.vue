<script setup lang="ts">
import { onMounted } from 'vue'
import { useCampaign, useSession } from '@renderer/core/storage'
import CampaignCommands from './CampaignCommands.vue'
import HeldUpScreen from './recovery/HeldUpScreen.vue'
import { waitFor } from './task'
import TaskProgress from './TaskProgress.vue'
import WelcomeScreen from './WelcomeScreen.vue'

const store = useCampaign()
const session = useSession()

onMounted(() => waitFor('Checking your campaigns', session.start()))
</script>

<!-- Shows its slot only while a campaign is open, and afresh for each one. -->
<template>
  <template v-if="session.phase === 'ready'">
    <slot v-if="store.id" :key="store.id" />
    <WelcomeScreen v-else />
    <CampaignCommands />
  </template>
  <HeldUpScreen v-else-if="session.phase !== 'starting'" />
  <TaskProgress />
</template>
