<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { MarkdownText } from '@renderer/features/notes'
import { RefLink } from '@renderer/features/records'
import { withoutMarks } from '@shared/base/secrets'
import type { CalendarEvent } from '@shared/campaign'
import { isForeseen, type TimelineEntry } from '@shared/story/timeline'
import { formatClock, formatDate } from '@shared/world/calendar'
import { KINDS } from './kinds'
import { summaryOf } from './summary'
import TimelineMark from './TimelineMark.vue'

/** In characters. The rest is in the record. */
const LONGEST = 1200

const { entry } = defineProps<{ entry: TimelineEntry }>()
const emit = defineEmits<{ edit: [event: CalendarEvent] }>()

const store = useCampaign()
const settings = computed(() => store.campaign.settings)
const summary = computed(() => summaryOf(store.campaign, entry))
const words = computed(() => {
  const all = summary.value.words.trim()
  return all.length > LONGEST ? `${all.slice(0, LONGEST).replace(/\s\S*$/, '')}…` : all
})
const averted = computed(() => entry.kind === 'step' && entry.record.outcome?.kind === 'averted')
</script>

<template>
  <TimelineMark
    :class="entry.kind"
    :date="formatDate(settings.calendar, entry.at)"
    :time="entry.kind === 'history' ? '' : formatClock(settings.calendar, entry.at)"
    :icon="KINDS[entry.kind].icon"
    :broken="entry.at > settings.clock || isForeseen(entry)"
  >
    <p class="row wrap">
      <RouterLink v-if="summary.route" class="title serif title-sm" :class="{ averted }" :to="summary.route"
        ><TintedText :text="summary.title"
      /></RouterLink>
      <button
        v-else-if="entry.table === 'events'"
        type="button"
        class="title serif title-sm"
        @click="emit('edit', entry.record)"
      >
        {{ withoutMarks(summary.title) }}
      </button>
      <span v-if="averted" class="chip">Averted</span>
      <span v-else-if="isForeseen(entry)" class="chip">If nobody intervenes</span>
    </p>
    <p class="row wrap muted small">
      {{ withoutMarks([KINDS[entry.kind].label, ...summary.facts].filter(Boolean).join(' · ')) }}
      <RefLink v-if="summary.spiritId" class="quiet-link" :to="{ table: 'spirits', id: summary.spiritId }" />
      <RefLink
        v-if="summary.locationId"
        class="quiet-link"
        :to="{ table: 'locations', id: summary.locationId }"
      />
    </p>
    <MarkdownText v-if="words" class="words serif text-lg" :text="words" />
  </TimelineMark>
</template>

<style scoped>
.history {
  --tone: var(--heading);
}
.event {
  --tone: var(--warning);
}
.step {
  --tone: var(--secret);
}
.session,
.clue {
  --tone: var(--accent);
}
.title {
  min-width: 0;
  color: inherit;
  text-decoration: none;
}
.title:hover {
  color: var(--accent);
}
.title.averted {
  text-decoration: line-through;
}
.words {
  margin-top: var(--space-1);
}
</style>
