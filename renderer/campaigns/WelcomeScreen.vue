<script setup lang="ts">
import { BookOpen, Copy, Ellipsis, FolderOpen, HardDrive, Plus, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { runCommand } from '@renderer/commands'
import { useLibrary } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import AppEmblem from '@renderer/ui/AppEmblem.vue'
import AppMenu from '@renderer/ui/AppMenu.vue'
import type { MenuItem } from '@renderer/ui/menu'
import type { CampaignHead } from '@shared/archive'
import { discardCampaign, duplicateCampaign, openCampaign, openSample } from './actions'
import DeletedCampaigns from './DeletedCampaigns.vue'
import RecoveryNotice from './RecoveryNotice.vue'
import SecondFolder from './SecondFolder.vue'

const library = useLibrary()
const choosingFolder = ref(false)

const actionsOn = (campaign: CampaignHead): MenuItem[] => [
  { label: 'Duplicate', icon: Copy, run: () => duplicateCampaign(campaign.id) },
  { label: 'Delete', icon: Trash2, danger: true, run: () => discardCampaign(campaign) },
]
</script>

<template>
  <main class="welcome stack">
    <AppEmblem :size="88" class="emblem" />
    <h1>Veilkeeper</h1>
    <p class="serif muted motto">Map the Veil, keep your spirits, and know why every number is what it is.</p>
    <RecoveryNotice class="panel" />
    <div class="row wrap">
      <AppButton
        :variant="library.findings.length > 0 ? 'plain' : 'primary'"
        :icon="Plus"
        @click="runCommand('campaign.new')"
      >
        New campaign
      </AppButton>
      <AppButton :icon="BookOpen" @click="openSample">Open the sample campaign</AppButton>
    </div>
    <ul v-if="library.campaigns.length > 0" class="panel card plain-list" aria-label="Your campaigns">
      <li v-for="campaign in library.campaigns" :key="campaign.id" class="row">
        <button type="button" class="item serif grow" @click="openCampaign(campaign.id)">
          <span class="truncate">{{ campaign.name }}</span>
        </button>
        <AppMenu :items="actionsOn(campaign)" align="end">
          <AppButton variant="ghost" :icon="Ellipsis" :label="`More for ${campaign.name}`" />
        </AppMenu>
      </li>
    </ul>
    <div class="row wrap">
      <AppButton variant="ghost" :icon="FolderOpen" @click="runCommand('campaign.open')"
        >Open campaign file</AppButton
      >
      <AppButton variant="ghost" :icon="HardDrive" @click="choosingFolder = true"
        >Second backup folder</AppButton
      >
    </div>
    <details v-if="library.trashed.length > 0" class="panel">
      <summary class="muted">Trash ({{ library.trashed.length }})</summary>
      <DeletedCampaigns />
    </details>
    <AppDialog v-model:open="choosingFolder" title="Second backup folder"><SecondFolder /></AppDialog>
  </main>
</template>

<style scoped>
.welcome {
  --control: 36px;
  align-items: center;
  justify-content: center;
  gap: var(--space-3);
  min-height: 100%;
  padding: var(--space-5);
  background: radial-gradient(ellipse 55% 50% at 50% 36%, var(--selected), transparent);
  text-align: center;
}
.emblem {
  color: var(--accent);
}
h1 {
  font-size: 3.25rem;
}
.motto {
  margin-bottom: var(--space-3);
  font-size: 1.2rem;
  font-style: italic;
}
.panel {
  width: min(520px, 100%);
  text-align: left;
}
.card {
  margin-top: var(--space-3);
  padding: var(--space-1);
}
.item {
  font-size: 1.125rem;
}
summary {
  cursor: pointer;
  text-align: center;
}
</style>
