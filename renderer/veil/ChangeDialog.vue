<script setup lang="ts">
import { reactive, useId } from 'vue'
import { DurationField, TimeField } from '@renderer/clock'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { ChangeInput } from './places'

const { change } = defineProps<{ change: ChangeInput }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const form = useId()
const fields = reactive<Omit<ChangeInput, 'amount'> & { amount: number | null }>({ ...change })

function save(): void {
  const input = { ...fields, amount: fields.amount ?? 0, fading: fields.fading && fields.duration !== null }
  const label = change.id ? 'Edit a Veil change' : 'Record a Veil change'
  if (store.edit(label, (draft) => draft.put('veilChanges', input))) emit('close')
}

function discard(id: string): void {
  store.discard('veilChanges', [id])
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="change.id ? 'Veil change' : 'Record a Veil change'"
    :width="420"
    @update:open="emit('close')"
  >
    <form :id="form" class="stack" @submit.prevent="save">
      <TextField v-model="fields.reason" label="Why" placeholder="The miller was murdered here" />
      <NumberField
        v-model="fields.amount"
        label="By how much"
        hint="Below 0 thins the Veil; above 0 thickens it."
        :min="-99"
        :max="99"
      />
      <TimeField v-model="fields.start" label="From" />
      <DurationField v-model="fields.duration" label="For how long" blank="For good, or 3 days, 2h 30m…" />
      <CheckField v-model="fields.fading" label="Fades over that time" />
    </form>
    <template #actions>
      <AppButton v-if="change.id" variant="danger" @click="discard(change.id)">Delete</AppButton>
      <AppButton
        variant="primary"
        type="submit"
        :form="form"
        :disabled="!fields.reason.trim() || !fields.amount"
      >
        {{ change.id ? 'Save' : 'Record' }}
      </AppButton>
    </template>
  </AppDialog>
</template>
