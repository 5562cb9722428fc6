<script setup lang="ts">
import { Forward } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { RefsField } from '@renderer/features/records'
import { counted } from '@shared/base/text'
import { SUBJECT_TABLES, type Session, type Subject } from '@shared/campaign'
import { carryPins, pinsToCarry } from '@shared/story/sessions'

const { session } = defineProps<{ session: Session }>()

const store = useCampaign()
const unused = computed(() => (session.end === null ? [] : pinsToCarry(store.campaign, session)))

const setPins = (pins: Subject[]): unknown =>
  store.edit('Edit the pins', (draft) => draft.update('sessions', session.id, { pins }))

function carry(): void {
  const pins = counted(unused.value.length, 'pin')
  const next = store.edit('Carry the pins over', (draft) => carryPins(draft, session))
  if (next) showToast({ message: `Carried ${pins} to ${next.name}.`, action: store.undoAction() })
}
</script>

<template>
  <div class="stack">
    <RefsField
      label="Pinned"
      placeholder="Pin a place, spirit, note or clue…"
      :tables="SUBJECT_TABLES"
      :model-value="session.pins"
      @update:model-value="setPins"
    />
    <AppButton v-if="unused.length" class="self-start" :icon="Forward" @click="carry">
      Carry {{ counted(unused.length, 'unused pin') }} to the next session
    </AppButton>
  </div>
</template>
