<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, TintedText } from '@renderer/core/ui'
import { formatNumber } from '@shared/base/text'
import type { Session } from '@shared/campaign'
import { logOfSession } from '@shared/story/sessions'
import { formatClock, formatDate } from '@shared/world/calendar'

const AT_A_TIME = 50

const { session } = defineProps<{ session: Session }>()

const store = useCampaign()
const listed = ref(AT_A_TIME)

const [log, id] = [computed(() => store.campaign.log), computed(() => session.id)]
const calendar = computed(() => store.campaign.settings.calendar)
const entries = computed(() => logOfSession(log.value, id.value))
const rows = computed(() =>
  entries.value
    .slice(0, listed.value)
    .map((entry) => ({ entry, date: formatDate(calendar.value, entry.at) })),
)
</script>

<template>
  <section class="stack gap-1" aria-label="Log">
    <h2 class="eyebrow">Log</h2>
    <p v-if="rows.length === 0" class="muted">Nothing has been written in the log during this session.</p>
    <template v-for="({ entry, date }, index) in rows" :key="entry.id">
      <h3 v-if="date !== rows[index - 1]?.date" class="date muted small line-below">{{ date }}</h3>
      <div class="row align-start gap-3">
        <span class="time muted rigid">{{ formatClock(calendar, entry.at) }}</span>
        <div class="grow">
          <p><TintedText :text="entry.title" /></p>
          <p v-for="(line, at) in entry.lines" :key="at" class="muted small"><TintedText :text="line" /></p>
          <p v-if="entry.annotation" class="annotation serif"><TintedText :text="entry.annotation" /></p>
        </div>
      </div>
    </template>
    <AppButton v-if="entries.length > listed" class="self-start" @click="listed += AT_A_TIME">
      Show more ({{ formatNumber(entries.length - listed) }} left)
    </AppButton>
  </section>
</template>

<style scoped>
.date {
  margin-top: var(--space-2);
  font-family: var(--font-sans);
  font-weight: normal;
}
.time {
  font-variant-numeric: tabular-nums;
}
.annotation {
  font-style: italic;
  white-space: pre-wrap;
}
</style>
