<script setup lang="ts">
import { Download, Plus, ScrollText } from '@lucide/vue'
import { computed, ref } from 'vue'
import { runCommand, useCommands } from '@renderer/core/commands'
import { host } from '@renderer/core/host'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppForm, EmptyState, SearchField } from '@renderer/core/ui'
import { formatDate } from '@shared/world/calendar'
import { inTimeOrder, writeLog } from '@shared/play'
import { fold } from '@shared/base/text'
import ShowMore from '../ShowMore.vue'
import LogRow from './LogRow.vue'

const store = useCampaign()
const query = ref('')
const happened = ref('')
const listed = ref(100)

const matches = computed(() => {
  const wanted = fold(query.value)
  return inTimeOrder(store.campaign.log).filter(
    ({ title, lines, annotation }) =>
      !wanted || fold([title, ...lines, annotation].join(' ')).includes(wanted),
  )
})
const rows = computed(() =>
  matches.value
    .slice(-listed.value)
    .reverse()
    .map((entry) => ({ entry, date: formatDate(store.campaign.settings.calendar, entry.at) })),
)

function add(): void {
  const title = happened.value.trim()
  if (title) store.edit('Write in the log', (draft) => writeLog(draft, title))
  happened.value = ''
}

async function exportMarkdown(): Promise<void> {
  const { settings } = store.campaign
  const { writeLogMarkdown } = await import('@shared/exchange')
  const bytes = new TextEncoder().encode(writeLogMarkdown(settings, matches.value))
  await host.saveFile({ name: `${settings.name} log.md`, bytes })
}

useCommands('Table', [
  {
    id: 'log.export',
    label: 'Export the log as Markdown',
    icon: Download,
    enabled: () => matches.value.length > 0,
    run: exportMarkdown,
  },
])
</script>

<template>
  <div class="log page-padding">
    <div class="row wrap">
      <AppForm class="row grow" @submit="add">
        <input
          v-model="happened"
          class="input"
          aria-label="New entry"
          placeholder="Write down what just happened"
        />
        <AppButton
          type="submit"
          variant="plain"
          :icon="Plus"
          label="Add to the log"
          :disabled="!happened.trim()"
        />
      </AppForm>
      <SearchField v-model="query" label="Filter the log" />
      <AppButton :icon="Download" :disabled="matches.length === 0" @click="exportMarkdown"
        >{{ query ? 'Export these' : 'Export' }} as Markdown</AppButton
      >
    </div>
    <template v-for="({ entry, date }, index) in rows" :key="entry.id">
      <h2 v-if="date !== rows[index - 1]?.date" class="eyebrow">{{ date }}</h2>
      <LogRow :entry="entry" />
    </template>
    <ShowMore v-model="listed" :total="matches.length" />
    <h2 v-if="store.campaign.log.size && rows.length === 0" class="eyebrow">No entry matches</h2>
  </div>
  <EmptyState
    v-if="store.campaign.log.size === 0"
    :icon="ScrollText"
    title="Nothing has happened yet"
    text="Every roll and outcome at the table is written here, in campaign time."
  >
    <AppButton variant="primary" @click="runCommand('table.scene')">Go to the scene</AppButton>
  </EmptyState>
</template>

<style scoped>
.log {
  max-width: 900px;
}
h2 {
  margin: var(--space-5) 0 var(--space-2);
}
</style>
