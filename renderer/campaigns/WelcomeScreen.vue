<script setup lang="ts">
import { BookOpen, Plus } from '@lucide/vue'
import { runCommand } from '@renderer/commands'
import { useLibrary } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import AppEmblem from '@renderer/ui/AppEmblem.vue'

const library = useLibrary()

async function openSample(): Promise<void> {
  const { sampleCampaign } = await import('@resources/sample')
  await library.add(sampleCampaign())
}
</script>

<template>
  <main class="welcome stack">
    <AppEmblem :size="88" class="emblem" />
    <h1>Veilkeeper</h1>
    <p class="serif muted motto">Map the Veil, keep your spirits, and know why every number is what it is.</p>
    <div class="row wrap">
      <AppButton variant="primary" :icon="Plus" @click="runCommand('campaign.new')">New campaign</AppButton>
      <AppButton :icon="BookOpen" @click="openSample">Open the sample campaign</AppButton>
    </div>
  </main>
</template>

<style scoped>
.welcome {
  --control: 36px;
  align-items: center;
  justify-content: center;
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
  margin-bottom: var(--space-4);
  font-size: 1.2rem;
  font-style: italic;
}
</style>
