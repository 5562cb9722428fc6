<script setup lang="ts">
import { computed } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { currentSession } from '@shared/story/sessions'
import SessionButton from './SessionButton.vue'
import { describeSession } from './words'

const store = useCampaign()
const session = computed(() => currentSession(store.campaign))
</script>

<!-- Tonight's session, and the button that begins or ends it. -->
<template>
  <div class="row linked-headings" role="group" aria-label="Session">
    <div v-if="session" class="grow">
      <h2 class="serif truncate">
        <RouterLink :to="routeTo('sessions', session.id)"><TintedText :text="session.name" /></RouterLink>
      </h2>
      <p class="muted small">{{ describeSession(store.campaign, session) }}</p>
    </div>
    <p v-else class="muted grow">Begin a session, and its end drafts a recap for the players.</p>
    <SessionButton :session="session" />
  </div>
</template>
