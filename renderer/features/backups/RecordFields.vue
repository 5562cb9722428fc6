<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { type Campaign } from '@shared/campaign'
import { sameValue } from '@shared/base/values'
import { compareFields, type RecordComparison } from './comparison'

const LONGEST_SHOWN = 5000

const { record, backup } = defineProps<{ record: RecordComparison; backup: Campaign }>()

const store = useCampaign()
const fields = computed(() => compareFields(record, backup, store.campaign))
const sides = computed(() =>
  (['earlier', 'now'] as const).filter(
    (side) => record[side] && (side === 'earlier' || !sameValue(record.earlier, record.now)),
  ),
)

const shown = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text || '—'
</script>

<template>
  <section class="fields card scrolls rigid" tabindex="0" :aria-label="`Fields of ${record.name}`">
    <table class="data-table">
      <thead>
        <tr>
          <th class="field">Field</th>
          <th v-for="side in sides" :key="side">{{ side === 'earlier' ? 'In this backup' : 'Now' }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="field in fields" :key="field.label">
          <th scope="row">{{ field.label }}</th>
          <td v-for="side in sides" :key="side">{{ shown(field[side]) }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
.fields {
  max-height: 38%;
  padding: var(--space-1) var(--space-2);
}
table {
  table-layout: fixed;
}
.field {
  width: 24%;
}
th,
td {
  vertical-align: top;
}
td {
  white-space: pre-wrap;
}
tbody tr:last-child > * {
  border: 0;
}
</style>
