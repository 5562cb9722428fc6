<script setup lang="ts">
import { Crown, Pencil, Plus } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, TintedText, type MenuItem } from '@renderer/core/ui'
import { RefLink } from '@renderer/features/records'
import { withoutMarks } from '@shared/base/secrets'
import { byName, formatNumber } from '@shared/base/text'
import type { Relation, Subject } from '@shared/campaign'
import {
  joinCourt,
  membershipsOf,
  membersOf,
  nameOfSubject,
  otherEnd,
  relationInWords,
  relationsOf,
  startsAt,
} from '@shared/story/courts'
import SourceClues from '../clues/SourceClues.vue'
import TimelineLink from '../timeline/TimelineLink.vue'
import { routeToWeb } from '../web/route'
import RelationDialog from './RelationDialog.vue'
import RevealToggle from './RevealToggle.vue'

const [AT_FIRST, MORE] = [8, 50]

const { subject } = defineProps<{ subject: Subject }>()

const store = useCampaign()
const adder = useTemplateRef('adder')
const most = ref(AT_FIRST)
const editing = shallowRef<Relation | Pick<Relation, 'from'> | null>(null)

const memberships = computed(() => membershipsOf(store.campaign, subject))
const relations = computed(() =>
  relationsOf(store.campaign, subject)
    .map((relation) => {
      const other = otherEnd(relation, subject)
      return {
        relation,
        other,
        name: nameOfSubject(store.campaign, other),
        outward: startsAt(relation, subject),
      }
    })
    .sort((a, b) => Number(b.outward) - Number(a.outward) || byName(a, b)),
)

const isTied = computed(
  () =>
    relations.value.length + memberships.value.length + membersOf(store.campaign, subject.id).length > 0 ||
    [...store.campaign.bonds.values()].some(({ spiritId, mortalId }) =>
      [spiritId, mortalId].includes(subject.id),
    ),
)

const courtsToJoin = computed((): MenuItem[] => {
  const { table, id } = subject
  if (table !== 'spirits' && table !== 'mortals') return []
  return [...store.campaign.courts.values()]
    .filter((court) => !memberships.value.some(({ courtId }) => courtId === court.id))
    .sort(byName)
    .map((court) => ({
      label: court.name,
      run: () => store.edit('Add a member', (draft) => joinCourt(draft, court.id, { table, id })),
    }))
})

/** The button that opened the dialog goes with a deleted relation, so the focus needs somewhere else. */
function close(): void {
  const wasDeleted = editing.value && 'id' in editing.value && !store.campaign.relations.has(editing.value.id)
  editing.value = null
  if (wasDeleted) adder.value?.$el.focus()
}
</script>

<!-- A record's part in the story: its clues, its courts, and its relations in both directions. -->
<template>
  <SourceClues :source="subject" />
  <div class="ties stack gap-0" role="group" aria-label="Relations">
    <template v-if="memberships.length || relations.length">
      <p class="muted small" aria-hidden="true">Relations</p>
      <ul class="plain-list">
        <li v-for="membership in memberships" :key="membership.id" class="row gap-0">
          <span class="words grow">
            <span class="muted">{{ withoutMarks(membership.rank.trim() || 'Member') }} in</span>
            <RefLink :to="{ table: 'courts', id: membership.courtId }" />
          </span>
          <RevealToggle table="memberships" :record="membership" />
        </li>
        <li
          v-for="{ relation, other, outward } in relations.slice(0, most)"
          :key="relation.id"
          class="row gap-0"
        >
          <span class="words grow">
            <span v-if="outward" class="muted"><TintedText :text="relation.label" /></span>
            <RefLink :to="other" />
            <span v-if="!outward" class="muted">
              {{ withoutMarks(relation.label) }} {{ withoutMarks(nameOfSubject(store.campaign, subject)) }}
            </span>
          </span>
          <AppButton
            class="edit"
            :icon="Pencil"
            :label="`Edit “${relationInWords(store.campaign, relation)}”`"
            @click="editing = relation"
          />
          <RevealToggle table="relations" :record="relation" />
        </li>
      </ul>
    </template>
    <AppButton v-if="relations.length > most" variant="ghost" @click="most += MORE">
      Show more of the {{ formatNumber(relations.length) }}
    </AppButton>
    <div class="adding row gap-0">
      <AppButton ref="adder" variant="ghost" :icon="Plus" @click="editing = { from: subject }">
        Add a relation
      </AppButton>
      <AppMenu v-if="courtsToJoin.length" :items="courtsToJoin">
        <AppButton variant="ghost" :icon="Crown">Join a court</AppButton>
      </AppMenu>
    </div>
    <p class="links row wrap muted small">
      <RouterLink v-if="isTied" class="quiet-link" :to="routeToWeb(subject)">See it in the web</RouterLink>
      <TimelineLink :to="subject" />
    </p>
    <RelationDialog v-if="editing" :relation="editing" @close="close" />
  </div>
</template>

<style scoped>
.words {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
  padding-block: 2px;
  overflow-wrap: anywhere;
}
li:not(:hover, :focus-within) .edit {
  opacity: 0;
}
.links {
  gap: 0 var(--space-3);
}
.links > * {
  margin-top: var(--space-1);
}
.adding {
  margin-left: -10px;
}
</style>
