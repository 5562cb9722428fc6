<script setup lang="ts">
import { useId } from 'vue'
import { DurationField, TimeField } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  AppDialog,
  AppForm,
  CheckField,
  NameField,
  NumberField,
  useWaitingEdits,
} from '@renderer/core/ui'
import type { ChangeInput } from '../places'

const { change } = defineProps<{ change: ChangeInput }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const form = useId()
const { fields, drop } = useWaitingEdits<Omit<ChangeInput, 'amount'> & { amount: number | null }>(
  change.id ? change : store.campaign.settings.calendar,
  `Veil change at ${change.locationId ?? change.zoneId}`,
  change,
)

function finish(): void {
  drop()
  emit('close')
}

function save(): void {
  const label = change.id ? 'Edit a Veil change' : 'Record a Veil change'
  if (store.edit(label, (draft) => draft.put('veilChanges', { ...fields, amount: fields.amount ?? 0 })))
    finish()
}

function discard(id: string): void {
  store.discard('veilChanges', [id])
  finish()
}
</script>

<template>
  <AppDialog :title="change.id ? 'Veil change' : 'Record a Veil change'" :width="420" @close="emit('close')">
    <AppForm :id="form" class="stack" @submit="save">
      <NameField v-model="fields.reason" label="Why" placeholder="The miller was murdered here" />
      <NumberField
        v-model="fields.amount"
        label="By how much"
        hint="−3 makes the Veil thinner, and +3 thicker."
        required
        :min="-99"
        :max="99"
        :refuse="(amount) => (amount === 0 ? 'A change of 0 changes nothing.' : undefined)"
      />
      <TimeField v-model="fields.start" label="From" />
      <DurationField
        v-model="fields.duration"
        label="For how long"
        :from="fields.start"
        :blank="fields.fading ? undefined : 'For good, or 3 days, 2h 30m…'"
      />
      <CheckField v-model="fields.fading" label="Fades over that time" />
    </AppForm>
    <template #actions>
      <AppButton v-if="change.id" variant="danger" @click="discard(change.id)">Delete</AppButton>
      <AppButton @click="finish">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :form="form">
        {{ change.id ? 'Save' : 'Record' }}
      </AppButton>
    </template>
  </AppDialog>
</template>
