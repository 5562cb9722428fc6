<script setup lang="ts">
import { CircleAlert, Download, Info } from '@lucide/vue'
import { computed } from 'vue'
import { host } from '@renderer/core/host'
import { AppButton } from '@renderer/core/ui'
import { placeOfProblem, writeCsv } from '@shared/exchange'
import { counted, formatNumber } from '@shared/base/text'
import type { PreviewedImport } from './import.worker'
import { UNIT_NOUNS } from './summary'

const MOST_SHOWN = 200

const { preview, name } = defineProps<{ preview: PreviewedImport; name: string }>()

const errors = computed(() => preview.problems.filter(({ severity }) => severity === 'error'))
const notices = computed(() => preview.problems.filter(({ severity }) => severity === 'notice'))
const shown = computed(() => [...errors.value, ...notices.value].slice(0, MOST_SHOWN))
/** A table with no column of names has one error, which belongs to no row. */
const hasRows = computed(() => preview.layout?.columns.some(({ target }) => target === 'name') ?? true)
const heading = computed(() =>
  [
    errors.value.length > 0 && counted(errors.value.length, 'problem'),
    notices.value.length > 0 && counted(notices.value.length, 'note'),
  ]
    .filter(Boolean)
    .join(', '),
)

async function save(): Promise<void> {
  const rows = preview.problems.map(({ file, row, column, message, severity }) => [
    file ?? row,
    column,
    message,
    severity === 'error' ? 'yes' : 'no',
  ])
  const csv = writeCsv([[preview.unit, 'column', 'problem', 'left out'], ...rows])
  await host.saveFile({ name: `${name} report.csv`, bytes: new TextEncoder().encode(csv) })
}
</script>

<template>
  <section class="stack gap-0 rigid">
    <div class="row">
      <h3 class="eyebrow grow">Report: {{ heading }}</h3>
      <AppButton variant="ghost" :icon="Download" @click="save">Save report</AppButton>
    </div>
    <div class="line-above scrolls" role="region" aria-label="Report" tabindex="0">
      <ul class="plain-list">
        <li v-for="(problem, index) in shown" :key="index" :class="{ error: problem.severity === 'error' }">
          <component :is="problem.severity === 'error' ? CircleAlert : Info" :size="14" />
          <p>
            <strong v-if="placeOfProblem(preview.unit, problem)" class="strong"
              >{{ placeOfProblem(preview.unit, problem) }}:
            </strong>
            {{ problem.message }}
            <span v-if="problem.severity === 'error' && hasRows" class="block text-danger"
              >The whole {{ UNIT_NOUNS[preview.unit][0] }} is left out. Correct it and import again.</span
            >
          </p>
        </li>
      </ul>
      <p v-if="preview.problems.length > MOST_SHOWN" class="muted">
        Save the report to see the other {{ formatNumber(preview.problems.length - MOST_SHOWN) }}.
      </p>
    </div>
  </section>
</template>

<style scoped>
section {
  max-height: 45%;
}
li {
  display: flex;
  gap: var(--space-2);
  padding: var(--space-1) 0;
  overflow-wrap: anywhere;
}
li > svg {
  margin-top: 3px;
  color: var(--text-muted);
}
.error > svg {
  color: var(--danger);
}
</style>
