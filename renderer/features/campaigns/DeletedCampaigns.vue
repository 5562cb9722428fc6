<script setup lang="ts">
import { formatAge, useLibrary } from '@renderer/core/storage'
import { AppButton, TintedText } from '@renderer/core/ui'
import EraseButton from './EraseButton.vue'
import { waitFor } from './task'

const library = useLibrary()
</script>

<template>
  <ul class="plain-list" aria-label="Deleted campaigns">
    <li v-for="campaign in library.trashed" :key="campaign.id" class="row">
      <span class="serif grow truncate text-lg"><TintedText :text="campaign.name" /></span>
      <span class="muted small">deleted {{ formatAge(campaign.deletedAt ?? 0) }}</span>
      <AppButton
        :label="`Restore ${campaign.name}`"
        @click="waitFor('Restoring', library.restore(campaign.id))"
      >
        Restore
      </AppButton>
      <EraseButton :campaign="campaign" />
    </li>
  </ul>
</template>

<style scoped>
li {
  --control: 28px;
  min-height: 38px;
}
</style>
