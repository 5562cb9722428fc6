<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { useLibrary } from '@renderer/core/storage'
import { AppButton, AppDialog } from '@renderer/core/ui'
import type { Id } from '@shared/campaign'
import { waitFor } from './task'

const { campaign } = defineProps<{ campaign: { id: Id; name: string } }>()

const library = useLibrary()
const asking = ref(false)

function erase(): Promise<void> {
  asking.value = false
  return waitFor('Deleting the campaign', library.erase(campaign.id))
}
</script>

<!-- The one action that cannot be undone, and so the one that asks first. -->
<template>
  <AppButton :icon="Trash2" :label="`Delete ${campaign.name} for good`" @click="asking = true" />
  <AppDialog v-if="asking" v-model:open="asking" title="Delete for good?">
    <p>
      “{{ campaign.name }}” and all its backups will be deleted, including named ones and those in the second
      folder. This cannot be undone.
    </p>
    <template #actions>
      <AppButton @click="asking = false">Keep it</AppButton>
      <AppButton variant="danger" @click="erase">Delete for good</AppButton>
    </template>
  </AppDialog>
</template>
