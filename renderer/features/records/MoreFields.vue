<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { DETAILS, type Id, type RecordOf, type TurnableTable } from '@shared/campaign'
import CustomFields from './CustomFields.vue'
import RecordInput from './RecordInput.vue'

const { table, id } = defineProps<{ table: TurnableTable; id: Id }>()

const store = useCampaign()
const record = computed(() => store.campaign[table].get(id))
const details = computed(() => DETAILS[table].map(({ key }) => key as keyof RecordOf<TurnableTable>))
</script>

<!-- A record's details and custom fields, folded away at the foot of its page. -->
<template>
  <details v-if="record">
    <summary class="muted small">
      {{ details.length ? 'Details and your own fields' : 'Your own fields' }}
    </summary>
    <div class="fields stack">
      <RecordInput v-for="key in details" :key="key" :table="table" :record="record" :name="key" />
      <CustomFields :table="table" :record="record" />
    </div>
  </details>
</template>

<style scoped>
.fields {
  padding-top: var(--space-2);
}
</style>
