<script setup lang="ts">
import { BookText, Check, ChevronDown } from '@lucide/vue'
import { computed } from 'vue'
import { allCommands } from '@renderer/core/commands'
import { useCampaign, useLibrary } from '@renderer/core/storage'
import { AppEmblem, AppMenu, TintedText, type MenuItem } from '@renderer/core/ui'
import { openCampaign } from './actions'

const store = useCampaign()
const library = useLibrary()

const commands = (...ids: string[]): MenuItem[] =>
  ids.flatMap((wanted) =>
    allCommands()
      .filter(({ id }) => id === wanted)
      .map(({ label, icon, run }) => ({ label, icon, run, danger: wanted === 'campaign.delete' })),
  )

const exportIds = (): string[] => allCommands().flatMap(({ id }) => (id.startsWith('export.') ? id : []))

const items = computed<MenuItem[]>(() => [
  ...library.campaigns.map(({ id, name }) => ({
    label: name,
    icon: id === store.id ? Check : BookText,
    run: () => openCampaign(id),
  })),
  'separator',
  ...commands('campaign.new', 'campaign.open', 'campaign.close'),
  'separator',
  ...commands('file.import', 'campaign.export', ...exportIds()),
  'separator',
  ...commands('campaign.rename', 'campaign.duplicate', 'campaign.delete'),
])
</script>

<template>
  <div class="campaign">
    <AppMenu :items="items">
      <button type="button" class="item serif title-sm" title="Campaigns">
        <AppEmblem :size="24" class="emblem rigid" />
        <span class="truncate"><TintedText :text="store.campaign.settings.name" /></span>
        <ChevronDown :size="14" class="muted" />
      </button>
    </AppMenu>
  </div>
</template>

<style scoped>
.campaign {
  max-width: 22vw;
}
.item {
  height: 34px;
}
.emblem {
  color: var(--accent);
}
</style>
