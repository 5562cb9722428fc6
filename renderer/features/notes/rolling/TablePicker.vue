<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { RecordPicker, SelectField } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Id } from '@shared/campaign'
import { linkTo, readLink, type Target } from '@shared/world/prose'
import { fragmentToAttach, pageOf, tablesOn } from '@shared/world/roll-tables'
import { describeTarget } from '../targets'

/** `place` is offered beside the notes, since its own text may hold its tables. */
const { place } = defineProps<{ label: string; place?: Target }>()
const link = defineModel<string>({ required: true })

const store = useCampaign()
const chosen = computed(() => (link.value ? readLink(link.value, store.links().names) : null))
const choices = computed(() => {
  const notes = [...store.campaign.notes.values()].map(({ id, name }): Target => ({
    table: 'notes',
    id,
    name,
  }))
  const all = [place, ...notes, chosen.value?.target].flatMap((target) => target ?? [])
  return new Map(all.map((target) => [target.id, target]))
})
const tablesIn = (target: Target): ReturnType<typeof tablesOn> => tablesOn(pageOf(store.campaign, target))
const tables = computed(() => (chosen.value?.target ? tablesIn(chosen.value.target) : []))

function choose(target: Target | null | undefined, heading: string): void {
  link.value = target ? linkTo(target, store.links().names, { heading, label: '' }) : ''
}

function chooseRecord(id: Id | null): void {
  const target = id === null ? null : choices.value.get(id)
  choose(target, target ? fragmentToAttach(pageOf(store.campaign, target)) : '')
}

function describe(id: Id): string {
  const target = choices.value.get(id)
  return target ? describeTarget(store.campaign, target) : ''
}
</script>

<!-- Chooses a note, and then one of its tables if it has several. -->
<template>
  <RecordPicker
    :label="label"
    placeholder="A note with a table or a list"
    :records="choices"
    :detail="describe"
    :model-value="chosen?.target?.id ?? null"
    @update:model-value="chooseRecord"
  />
  <SelectField
    v-if="
      chosen &&
      tables.some(({ fragment }) => fragment !== chosen?.heading) &&
      (chosen.heading || tables.length > 1)
    "
    :label="`Table of ${label.toLowerCase()}`"
    :options="tables.map(({ fragment, title }) => ({ value: fragment, label: title }))"
    :model-value="chosen.heading"
    @update:model-value="choose(chosen.target, $event)"
  />
  <button
    v-if="chosen && !chosen.target"
    type="button"
    class="text-accent small self-start"
    @click="link = ''"
  >
    Detach “{{ withoutMarks(chosen.name) }}”
  </button>
</template>
