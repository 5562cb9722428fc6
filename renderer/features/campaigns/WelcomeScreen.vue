<script setup lang="ts">
import { BookOpen, FolderOpen, HardDrive, Plus } from '@lucide/vue'
import { ref } from 'vue'
import { runCommand } from '@renderer/core/commands'
import { useLibrary } from '@renderer/core/storage'
import { AppButton, AppEmblem } from '@renderer/core/ui'
import CampaignList from './CampaignList.vue'
import DeletedCampaigns from './DeletedCampaigns.vue'
import RecoveryNotice from './recovery/RecoveryNotice.vue'
import SecondFolderDialog from './recovery/SecondFolderDialog.vue'
import WelcomePlate from './WelcomePlate.vue'

const STARTS = [
  {
    id: 'campaign.new',
    icon: Plus,
    label: 'New campaign',
    text: 'From a generated region, a vault, a map image or a list of places.',
  },
  {
    id: 'campaign.sample',
    icon: BookOpen,
    label: 'Open the sample campaign',
    text: 'Look round a haunted coast that is mapped, peopled and ready to run.',
  },
]

const library = useLibrary()
const choosingFolder = ref(false)
</script>

<template>
  <main>
    <div class="welcome">
      <header>
        <AppEmblem :size="64" class="emblem" />
        <h1>Veilkeeper</h1>
        <p class="serif muted motto">
          Map the Veil, keep your spirits, and know why every number is what it is.
        </p>
      </header>
      <RecoveryNotice />
      <CampaignList v-if="library.campaigns.length > 0" />
      <div class="starts">
        <button
          v-for="{ id, icon, label, text } in STARTS"
          :key="id"
          type="button"
          class="start card"
          :aria-label="label"
          :aria-describedby="id"
          @click="runCommand(id)"
        >
          <component :is="icon" :size="18" class="emblem" />
          <span class="serif name title-sm">{{ label }}</span>
          <span :id="id" class="muted text">{{ text }}</span>
        </button>
      </div>
      <div class="row wrap others">
        <AppButton variant="ghost" :icon="FolderOpen" @click="runCommand('campaign.open')">
          Open campaign file
        </AppButton>
        <AppButton variant="ghost" :icon="HardDrive" @click="choosingFolder = true">
          Second backup folder
        </AppButton>
      </div>
      <details v-if="library.trashed.length > 0">
        <summary class="muted">Trash ({{ library.trashed.length }})</summary>
        <DeletedCampaigns />
      </details>
      <p class="muted small promise">
        No account and no network. Every edit is saved on this computer as you make it.
      </p>
      <SecondFolderDialog v-model:open="choosingFolder" />
    </div>
    <WelcomePlate class="plate" />
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  min-height: 100%;
}
@media (width < 900px) {
  main {
    grid-template-columns: minmax(0, 1fr);
  }
  .plate {
    display: none;
  }
}
.welcome {
  --control: 32px;
  display: grid;
  grid-template-columns: min(600px, 100%);
  place-content: center;
  gap: var(--space-3);
  padding: var(--space-5);
  background: radial-gradient(ellipse 55% 50% at 50% 36%, var(--selected), transparent);
}
header,
summary,
.promise {
  text-align: center;
}
.emblem {
  color: var(--accent);
}
h1 {
  font-size: 3.25rem;
}
.motto {
  margin: var(--space-2) 0 var(--space-4);
  font-size: 1.2rem;
  font-style: italic;
  text-wrap: balance;
}
.starts {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  gap: var(--space-3);
}
.start {
  display: grid;
  grid-template-columns: auto 1fr;
  align-content: start;
  align-items: center;
  gap: var(--space-1) var(--space-2);
  padding: var(--space-4);
  transition: border-color var(--quick);
}
.start:hover {
  border-color: var(--accent);
}
.text {
  grid-column: 2;
}
.others {
  justify-content: center;
}
</style>
