<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, RecordPicker, SelectField } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import type { Being, BondKind } from '@shared/campaign'
import { enterBond } from '@shared/play'
import { isSpirit } from '@shared/rules'
import { KIND_OPTIONS } from './kinds'

const { being } = defineProps<{ being?: Being }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const router = useRouter()

const kind = ref<BondKind>('pact')
const spiritId = ref(being && isSpirit(being) ? being.id : null)
const mortalId = ref(being && !isSpirit(being) ? being.id : null)

function create(): void {
  if (!spiritId.value || !mortalId.value) return
  const tie = { kind: kind.value, spiritId: spiritId.value, mortalId: mortalId.value }
  const id = store.edit('New bond', (draft) => enterBond(draft, tie))
  emit('close')
  if (id) router.push(routeTo('bonds', id)).catch(showError)
}
</script>

<template>
  <AppDialog title="New bond" :width="380" @close="emit('close')">
    <div class="stack">
      <SelectField v-model="kind" label="Kind" :options="KIND_OPTIONS" />
      <RecordPicker v-model="spiritId" label="Spirit" required :records="store.campaign.spirits" />
      <RecordPicker v-model="mortalId" label="Mortal" required :records="store.campaign.mortals" />
      <p v-if="!store.campaign.spirits.size || !store.campaign.mortals.size" class="notice">
        A bond joins a spirit and a mortal. Add them in the Roster first.
      </p>
    </div>
    <template #actions>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" :disabled="!spiritId || !mortalId" @click="create">Create</AppButton>
    </template>
  </AppDialog>
</template>
