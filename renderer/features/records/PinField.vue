<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { CheckField } from '@renderer/core/ui'
import { NOUNS, type Subject } from '@shared/campaign'
import { isPinned, pin, unpin } from '@shared/story/sessions'

const { to } = defineProps<{ to: Subject }>()

const store = useCampaign()
const pinned = computed({
  get: () => isPinned(store.campaign, to),
  set: (next) =>
    store.edit(`${next ? 'Pin' : 'Unpin'} the ${NOUNS[to.table]}`, (draft) =>
      (next ? pin : unpin)(draft, [to]),
    ),
})
</script>

<template>
  <CheckField v-model="pinned" label="Pinned for tonight" />
</template>
