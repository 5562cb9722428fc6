<script setup lang="ts">
import { Bookmark, TriangleAlert } from '@lucide/vue'
import { formatMoment, useBackupStatus } from '@renderer/core/storage'
import type { BackupListing, Lineage } from '@shared/archive'
import { describeLag, formatBytes, REASONS } from './wording'

defineProps<{ backups: BackupListing[]; selected?: string; now?: Lineage }>()
const emit = defineEmits<{ select: [takenAt: number] }>()

const status = useBackupStatus()
</script>

<template>
  <div class="list flex-column">
    <ul class="plain-list grow scrolls" aria-label="Backups, newest first">
      <li v-for="{ file, bytes, info, problem } in backups" :key="file">
        <button
          v-if="info"
          type="button"
          class="item"
          :aria-current="file === selected"
          @click="emit('select', info.takenAt)"
        >
          <span class="grow">
            <span class="truncate block">{{ info.label || formatMoment(info.takenAt) }}</span>
            <span class="muted small truncate block">
              {{ info.label ? formatMoment(info.takenAt) : REASONS[info.reason] }} · {{ formatBytes(bytes) }}
            </span>
          </span>
          <span v-if="now" class="muted small rigid">{{ describeLag(info.head.lineage, now) }}</span>
          <Bookmark
            v-if="info.label"
            :size="15"
            role="img"
            aria-label="Kept for good"
            aria-hidden="false"
            class="text-accent"
          />
        </button>
        <div v-else class="faulty row small text-warning">
          <TriangleAlert :size="15" />
          <p class="grow">{{ file }} is passed over. {{ problem }}</p>
        </div>
      </li>
    </ul>
    <details class="muted small where line-above padded">
      <summary>Where they are kept</summary>
      {{ status.status?.folder }}
    </details>
  </div>
</template>

<style scoped>
.list {
  border-right: 1px solid var(--border);
}
ul {
  padding: var(--space-2);
}
.item,
.faulty {
  padding: 6px var(--space-2);
}
.faulty,
.where {
  overflow-wrap: anywhere;
}
</style>
