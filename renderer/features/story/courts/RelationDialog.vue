<script setup lang="ts">
import { ArrowUpDown } from '@lucide/vue'
import { computed, ref, shallowRef, useId } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, AppForm, CheckField, TextField } from '@renderer/core/ui'
import { RefPicker } from '@renderer/features/records'
import { withoutMarks } from '@shared/base/secrets'
import { SUBJECT_TABLES, type Relation, type Subject } from '@shared/campaign'
import { faultOfRelation, nameOfSubject, relate, suggestedLabels } from '@shared/story/courts'

/** A whole relation is edited. One with no id is new, and starts from what is given. */
const { relation } = defineProps<{ relation: Pick<Relation, 'from'> & Partial<Relation> }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const form = useId()

/** The record that the dialog was opened from stays, at one end or the other. */
const own = relation.from
const other = shallowRef<Subject | null>(relation.to ?? null)
const turned = ref(false)
const label = ref(relation.label ?? '')
const revealed = ref(relation.revealed ?? false)

const made = computed(() => {
  if (!other.value) return null
  const [from, to] = turned.value ? [other.value, own] : [own, other.value]
  return { id: relation.id, from, to, label: label.value, revealed: revealed.value }
})
const fault = computed(() => made.value && faultOfRelation(store.campaign, made.value))
const suggestions = computed(() =>
  suggestedLabels(store.campaign, made.value?.from ?? own, made.value?.to ?? null),
)
const ends = computed(() => {
  const names = [own, other.value].map((end) => (end ? nameOfSubject(store.campaign, end) : '…'))
  return turned.value ? names.reverse() : names
})

function save(): void {
  const input = made.value
  if (!input || fault.value) return
  if (store.edit(relation.id ? 'Edit relation' : 'New relation', (draft) => relate(draft, input)))
    emit('close')
}

function discard(id: Relation['id']): void {
  store.discard('relations', [id])
  emit('close')
}
</script>

<template>
  <AppDialog :title="relation.id ? 'Edit relation' : 'New relation'" :width="420" @close="emit('close')">
    <AppForm :id="form" class="stack gap-3" @submit="save">
      <TextField
        v-model="label"
        label="Relation"
        placeholder="is the sister of"
        required
        :suggestions="suggestions"
      />
      <RefPicker v-model="other" label="With" required :tables="SUBJECT_TABLES" :except="[own]" />
      <div class="row">
        <p class="sentence grow" aria-live="polite">
          {{ withoutMarks(ends[0] ?? '') }} <em class="muted">{{ label.trim() || '…' }}</em>
          {{ withoutMarks(ends[1] ?? '') }}
        </p>
        <AppButton :icon="ArrowUpDown" label="Turn it round" @click="turned = !turned" />
      </div>
      <p v-if="fault" class="notice" role="alert">{{ fault }}</p>
      <CheckField v-model="revealed" label="Revealed to players, once they know both" />
    </AppForm>
    <template #actions>
      <AppButton v-if="relation.id" class="delete" @click="discard(relation.id)">Delete</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" type="submit" :form="form">{{
        relation.id ? 'Save' : 'Relate'
      }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.sentence {
  font: 1.0625rem / 1.4 var(--font-serif);
  overflow-wrap: anywhere;
}
.delete {
  margin-right: auto;
}
</style>
