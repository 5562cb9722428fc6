<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { NotesFields } from '@renderer/features/notes'
import { RecordInput, RecordPage } from '@renderer/features/records'
import type { Session } from '@shared/campaign'
import SessionButton from './SessionButton.vue'
import SessionLog from './SessionLog.vue'
import SessionPins from './SessionPins.vue'
import SessionRecap from './SessionRecap.vue'
import { describeSession } from './words'

defineProps<{ session: Session }>()
const emit = defineEmits<{ discard: [] }>()

const store = useCampaign()
</script>

<template>
  <RecordPage table="sessions" :record="session" @discard="emit('discard')">
    <div class="row wrap">
      <p class="muted grow">{{ describeSession(store.campaign, session) }}</p>
      <SessionButton :session="session" />
    </div>
    <div class="stack gap-4">
      <SessionRecap v-if="session.end !== null || session.recap || session.recapEdited" :session="session" />
      <NotesFields :id="session.id" table="sessions" />
      <SessionPins :session="session" />
      <SessionLog v-if="session.start !== null" :session="session" />
      <div class="row wrap align-end gap-4">
        <RecordInput table="sessions" :record="session" name="tags" class="grow" />
        <RecordInput table="sessions" :record="session" name="revealed" />
      </div>
    </div>
  </RecordPage>
</template>
