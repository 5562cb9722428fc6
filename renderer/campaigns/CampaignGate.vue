<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { onMounted, ref } from 'vue'
import { useCommands } from '@renderer/commands'
import { useCampaign, useLibrary } from '@renderer/storage'
import { emptyCampaign } from '@shared/campaign'
import NameDialog from './NameDialog.vue'
import WelcomeScreen from './WelcomeScreen.vue'

const store = useCampaign()
const library = useLibrary()
const naming = ref(false)

useCommands([
  {
    id: 'campaign.new',
    label: 'New campaign',
    group: 'Campaign',
    icon: Plus,
    run: () => (naming.value = true),
  },
])
onMounted(library.start)
</script>

<!-- Shows its slot only while a campaign is open, and afresh for each one. -->
<template>
  <slot v-if="store.id" :key="store.id" />
  <WelcomeScreen v-else-if="library.campaigns" />
  <NameDialog
    v-if="naming"
    v-model:open="naming"
    title="New campaign"
    action="Create"
    @named="library.add(emptyCampaign({ name: $event }))"
  />
</template>
