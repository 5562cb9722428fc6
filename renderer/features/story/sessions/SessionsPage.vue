<script setup lang="ts">
import { Moon } from '@lucide/vue'
import { computed } from 'vue'
import { useNewRecord } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { RecordPages } from '@renderer/features/records'
import { addSession, currentSession, inPlayOrder } from '@shared/story/sessions'
import SessionPage from './SessionPage.vue'
import { describeSession } from './words'

const store = useCampaign()
const newRecord = useNewRecord('sessions')

const sessions = computed(() => inPlayOrder(store.campaign.sessions).toReversed())
const current = computed(() => currentSession(store.campaign))
</script>

<template>
  <RecordPages
    table="sessions"
    :records="sessions"
    :detail="(session) => describeSession(store.campaign, session)"
    invitation="A session holds one game’s pins, notes and log. Ending it drafts a recap for the players."
    @add="newRecord((draft) => addSession(draft))"
  >
    <template #marks="{ record }">
      <Moon
        v-if="record === current"
        :size="13"
        class="muted"
        role="img"
        aria-label="Tonight"
        aria-hidden="false"
      />
    </template>
    <template #default="{ record, discard }">
      <SessionPage :session="record" @discard="discard" />
    </template>
  </RecordPages>
</template>
