<script setup lang="ts">
import { Eye, EyeOff } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { nameOrPhrase, NOUNS, type Membership, type Relation } from '@shared/campaign'
import { playerView } from '@shared/players/edition'

const { table, record } = defineProps<{ table: 'memberships' | 'relations'; record: Membership | Relation }>()

const store = useCampaign()
const isKnown = computed(() => playerView(store.campaign).knows(table, record.id))
const hint = computed(() => {
  if (!record.revealed) return 'Secret. Click to reveal it.'
  return isKnown.value ? 'Players know this.' : 'Revealed, but players get it only once they know both ends.'
})

function toggle(): void {
  store.edit(`${record.revealed ? 'Hide' : 'Reveal'} the ${NOUNS[table]}`, (draft) =>
    draft.update(table, record.id, { revealed: !record.revealed }),
  )
}
</script>

<template>
  <AppButton
    :class="{ waiting: record.revealed && !isKnown }"
    :icon="record.revealed ? Eye : EyeOff"
    :label="`Reveal “${nameOrPhrase(store.campaign, table, record)}”`"
    :title="hint"
    :pressed="record.revealed"
    @click="toggle"
  />
</template>

<style scoped>
.button.waiting[aria-pressed] {
  background: none;
  color: var(--warning);
}
</style>
