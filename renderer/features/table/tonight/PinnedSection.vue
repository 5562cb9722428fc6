<script setup lang="ts" generic="T extends Subject['table']">
import { PinOff } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import { recordsOf, type RecordOf, type Subject, type TableHaving } from '@shared/campaign'
import { byName } from '@shared/base/text'
import { isPinned, pin, unpin } from '@shared/story/sessions'
import AddPicker from '../AddPicker.vue'
import WrittenText from './WrittenText.vue'

const { table } = defineProps<{ table: T; title: string; one: string }>()
defineSlots<Record<'default' | 'actions', (props: { record: RecordOf<T> }) => unknown>>()

const store = useCampaign()

const all = computed(() => recordsOf(store.campaign, table) as (RecordOf<T> & RecordOf<'notes'>)[])
const pinned = computed(() =>
  all.value.filter(({ id }) => isPinned(store.campaign, { table, id })).sort(byName),
)
const others = computed(() => all.value.filter(({ id }) => !isPinned(store.campaign, { table, id })))

function setPinned(id: string, tonight: boolean): void {
  store.edit(tonight ? 'Pin for tonight' : 'Unpin', (draft) =>
    (tonight ? pin : unpin)(draft, [{ table, id }]),
  )
}
</script>

<template>
  <section class="stack" :aria-label="title">
    <div class="row">
      <h2 class="eyebrow grow">{{ title }}</h2>
      <AddPicker class="pin" :label="`Pin a ${one}`" :records="others" @add="setPinned($event.id, true)" />
    </div>
    <div v-if="pinned.length" class="cards" :class="table">
      <article
        v-for="record in pinned"
        :key="record.id"
        class="card stack padded-evenly linked-headings"
        :aria-label="record.name"
      >
        <slot :record="record" />
        <WrittenText :table="table as TableHaving<'secrets'>" :record="record" />
        <div class="foot row">
          <div class="row wrap grow"><slot name="actions" :record="record" /></div>
          <AppButton :icon="PinOff" :label="`Unpin ${record.name}`" @click="setPinned(record.id, false)" />
        </div>
      </article>
    </div>
    <p v-else class="muted">None pinned. Pin a {{ one }} to have it to hand during the game.</p>
  </section>
</template>

<style scoped>
.pin {
  width: 200px;
}
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(278px, 1fr));
  gap: var(--space-3);
}
.notes {
  grid-template-columns: minmax(0, 1fr);
}
.foot {
  align-items: end;
  margin-top: auto;
}
</style>
