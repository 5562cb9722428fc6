<script setup lang="ts">
import { useDatabaseHold } from '@renderer/core/storage'
import { AppButton, AppEmblem } from '@renderer/core/ui'
import { waitFor } from '../task'

const hold = useDatabaseHold()
</script>

<template>
  <main class="held-up stack gap-4">
    <AppEmblem :size="56" class="muted" />
    <template v-if="hold.phase === 'elsewhere'">
      <h1>Veilkeeper is open in another window</h1>
      <p class="muted">One window edits at a time, so that neither overwrites the other’s work.</p>
      <AppButton variant="primary" @click="waitFor('Waiting for the other window', hold.takeOver())">
        Use this window
      </AppButton>
    </template>
    <template v-else-if="hold.phase === 'broken'">
      <h1>The database is damaged</h1>
      <p class="muted">
        Your backups are kept apart from it. Rebuilding gives it up for a new one, and then offers the newest
        whole backup of each campaign.
      </p>
      <div class="row">
        <AppButton @click="hold.start()">Try again</AppButton>
        <AppButton variant="primary" @click="hold.rebuild()">Rebuild from backups</AppButton>
      </div>
      <p class="muted small">It would not open: {{ hold.problem }}</p>
    </template>
    <template v-else>
      <h1>Veilkeeper cannot start</h1>
      <p class="muted">{{ hold.problem }}</p>
      <AppButton @click="hold.start()">Try again</AppButton>
    </template>
  </main>
</template>

<style scoped>
.held-up {
  --control: 34px;
  align-items: center;
  justify-content: center;
  max-width: 580px;
  min-height: 100%;
  margin: auto;
  padding: var(--space-4);
  text-align: center;
  text-wrap: balance;
}
h1 {
  font-size: var(--text-xxl);
}
</style>
