<script setup lang="ts">
import { Play, Square } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { sessionUnderWay, type Session } from '@shared/campaign'
import { endWithRecap } from '@shared/players/recap'
import { addSession, beginSession } from '@shared/story/sessions'

/** Without a session, it begins a new one. */
const { session = undefined } = defineProps<{ session?: Session }>()

const store = useCampaign()
const router = useRouter()

const underWay = computed(() => sessionUnderWay(store.campaign))
const label = computed(() => {
  if (!session) return 'Begin a session'
  if (underWay.value) return 'End the session'
  return session.start === null ? 'Begin the session' : 'Resume the session'
})

async function press({ detail: clicks }: MouseEvent): Promise<void> {
  // The second half of a double click would end what the first began.
  if (clicks > 1) return
  const ending = underWay.value
  if (!ending)
    return store.edit(label.value, (draft) => beginSession(draft, (session ?? addSession(draft)).id))
  if (store.edit(label.value, (draft) => endWithRecap(draft, ending.id)))
    await router.push(routeTo('sessions', ending.id))
}
</script>

<template>
  <AppButton v-if="!underWay || underWay === session" :icon="underWay ? Square : Play" @click="press">{{
    label
  }}</AppButton>
</template>
