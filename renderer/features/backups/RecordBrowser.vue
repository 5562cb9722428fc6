<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, SearchField, SegmentedControl, TintedText } from '@renderer/core/ui'
import { useVirtualRows } from '@renderer/core/ui/virtual-rows'
import { NOUNS, type Campaign } from '@shared/campaign'
import { fold, formatNumber } from '@shared/base/text'
import { compareCampaigns, STATUS_LABELS, type RecordComparison } from './comparison'
import RecordFields from './RecordFields.vue'

const { backup } = defineProps<{ backup: Campaign }>()
const emit = defineEmits<{ bringBack: [record: RecordComparison] }>()

const store = useCampaign()
const search = ref('')
const opened = ref('')

const keyOf = ({ table, id }: RecordComparison): string => `${table}/${id}`

const compared = computed(() => compareCampaigns(backup, store.campaign))
const different = computed(() => compared.value.filter(({ status }) => status !== 'same'))
const scope = ref<'different' | 'all'>(different.value.length > 0 ? 'different' : 'all')
const scopes = computed(() => [
  { value: 'different' as const, label: `Differs from now (${formatNumber(different.value.length)})` },
  { value: 'all' as const, label: 'Everything in it' },
])
const records = computed(() => {
  const wanted = fold(search.value)
  const inScope = scope.value === 'all' ? compared.value.filter(({ earlier }) => earlier) : different.value
  return wanted
    ? inScope.filter(({ name, table }) => fold(`${name} ${NOUNS[table]}`).includes(wanted))
    : inScope
})
const detail = computed(() => records.value.find((record) => keyOf(record) === opened.value))

const scroller = useTemplateRef('scroller')
const { rows, height } = useVirtualRows(scroller, () => records.value, 34)
</script>

<template>
  <div class="row wrap">
    <SegmentedControl v-model="scope" label="Records to list" :options="scopes" />
    <SearchField v-model="search" label="Find in this backup" />
  </div>
  <div ref="scroller" class="records card">
    <p v-if="records.length === 0" class="muted nothing">
      {{ search ? 'Nothing matches.' : 'Nothing differs: the campaign is just as this backup has it.' }}
    </p>
    <ul v-else class="plain-list virtual-rows" aria-label="Records" :style="{ height }">
      <li
        v-for="{ item: record, start } in rows"
        :key="keyOf(record)"
        class="row"
        :style="{ top: `${start}px` }"
      >
        <button
          type="button"
          class="item grow"
          :aria-current="keyOf(record) === opened"
          @click="opened = keyOf(record) === opened ? '' : keyOf(record)"
        >
          <span class="truncate"><TintedText :text="record.name" /></span>
          <span class="muted small grow truncate">{{ NOUNS[record.table] }}</span>
          <span class="chip" :class="record.status">{{ STATUS_LABELS[record.status] }}</span>
        </button>
        <span class="action">
          <AppButton
            v-if="record.earlier && record.status !== 'same'"
            :label="`Bring back ${record.name}`"
            @click="emit('bringBack', record)"
          >
            Bring back
          </AppButton>
        </span>
      </li>
    </ul>
  </div>
  <RecordFields v-if="detail" :record="detail" :backup="backup" />
</template>

<style scoped>
.records {
  min-height: 44px;
  padding: var(--space-1);
  overflow: auto;
}
@media (max-height: 600px) {
  .records {
    flex: none;
    max-height: 60vh;
  }
}
li {
  width: 100%;
  height: 34px;
}
.action {
  flex: none;
  width: 92px;
}
.deleted {
  color: var(--danger);
}
.changed,
.rearranged {
  color: var(--warning);
}
.added {
  color: var(--success);
}
.nothing {
  padding: var(--space-5);
  text-align: center;
}
</style>
