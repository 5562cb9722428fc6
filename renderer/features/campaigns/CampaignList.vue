<script setup lang="ts">
import { Copy, Ellipsis, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { formatAge, useBackupStatus, useLibrary } from '@renderer/core/storage'
import { AppButton, AppMenu, TintedText, type MenuItem } from '@renderer/core/ui'
import type { CampaignHead } from '@shared/archive'
import { discardCampaign, duplicateCampaign, openCampaign } from './actions'

const library = useLibrary()
const backups = useBackupStatus()

const campaigns = computed(() =>
  library.campaigns.map((campaign) => ({ ...campaign, backedUp: backups.status?.lastBackups[campaign.id] })),
)

const actionsOn = (campaign: CampaignHead): MenuItem[] => [
  { label: 'Duplicate', icon: Copy, run: () => duplicateCampaign(campaign.id) },
  { label: 'Delete', icon: Trash2, danger: true, run: () => discardCampaign(campaign) },
]
</script>

<template>
  <ul class="card plain-list" aria-label="Your campaigns">
    <li v-for="campaign in campaigns" :key="campaign.id" class="row">
      <button type="button" class="item serif grow" :title="campaign.name" @click="openCampaign(campaign.id)">
        <span class="truncate"><TintedText :text="campaign.name" /></span>
      </button>
      <span v-if="campaign.backedUp" class="muted small">backed up {{ formatAge(campaign.backedUp) }}</span>
      <AppMenu :items="actionsOn(campaign)" align="end">
        <AppButton :icon="Ellipsis" :label="`More for ${campaign.name}`" />
      </AppMenu>
    </li>
  </ul>
</template>

<style scoped>
ul {
  max-height: max(130px, 100vh - 480px);
  padding: var(--space-1);
  overflow: auto;
}
.item {
  min-height: 40px;
  padding-inline: var(--space-3);
  font-size: 1.125rem;
  font-weight: 500;
}
</style>
