<script setup lang="ts">
import { History, MonitorDown } from '@lucide/vue'
import { computed, watch } from 'vue'
import { useLibrary } from '@renderer/core/storage'
import { AppButton, AppPopover } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { listed } from '@shared/base/text'
import { waitFor } from '../task'

const library = useLibrary()
const names = computed(() => listed(library.awaitingRestore.map((name) => `“${name}”`)))

const restore = (): Promise<void> => waitFor('Restoring', library.recoverAll())

watch(names, (now) => {
  const action = { label: 'Restore', run: restore, available: () => names.value === now }
  if (now) showToast({ message: `There is work from elsewhere on ${now}.`, action })
})
</script>

<template>
  <AppPopover v-if="library.awaitingRestore.length > 0" label="Work from elsewhere" align="end">
    <template #trigger>
      <button
        type="button"
        class="item small offer gap-1 strong"
        aria-label="Work from elsewhere"
        title="Work from elsewhere"
      >
        <MonitorDown :size="15" />
        <span class="words">Work from elsewhere</span>
      </button>
    </template>
    <div class="details stack">
      <p class="eyebrow">Work from elsewhere</p>
      <p>The backups hold work on {{ names }} that this window does not have.</p>
      <p class="muted">
        Restoring brings it here and loses nothing. A campaign that was edited in both places becomes two.
      </p>
      <div>
        <AppButton variant="primary" :icon="History" @click="restore"> Restore from backups </AppButton>
      </div>
    </div>
  </AppPopover>
</template>

<style scoped>
.offer {
  flex: none;
  width: auto;
  color: var(--warning);
  white-space: nowrap;
}
.details {
  width: 340px;
  overflow-wrap: anywhere;
}
@media (max-width: 1300px) {
  .words {
    display: none;
  }
}
</style>
