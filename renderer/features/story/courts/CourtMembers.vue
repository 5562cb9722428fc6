<script setup lang="ts">
import { X } from '@lucide/vue'
import { uniq } from 'es-toolkit'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, TextField, TintedText } from '@renderer/core/ui'
import { RecordLink } from '@renderer/features/notes'
import { RefPicker } from '@renderer/features/records'
import { BeingPortrait } from '@renderer/features/roster'
import { byName, formatNumber } from '@shared/base/text'
import type { Court, Membership } from '@shared/campaign'
import { joinCourt, membersOf } from '@shared/story/courts'
import RevealToggle from './RevealToggle.vue'

const AT_A_TIME = 40
const RANKS: Record<Court['kind'], string[]> = {
  court: ['Sovereign', 'Consort', 'Herald', 'Champion', 'Courtier', 'Servant', 'Exile'],
  cult: ['Patron', 'High priest', 'Priest', 'Initiate', 'Lay member'],
  family: ['Ancestor', 'Head', 'Heir', 'Kin', 'Outcast'],
  tradition: ['Great spirit', 'Elder', 'Shaman', 'Apprentice', 'Follower'],
}

const { court } = defineProps<{ court: Court }>()

const store = useCampaign()
const root = useTemplateRef('root')
const most = ref(AT_A_TIME)
/** The picker is made afresh after each choice, so that it is empty for the next. */
const round = ref(0)

const memberships = computed(() => membersOf(store.campaign, court.id))
const members = computed(() =>
  memberships.value
    .flatMap((membership) => {
      const being = store.campaign[membership.member.table].get(membership.member.id)
      return being ? { membership, being } : []
    })
    .sort((a, b) => byName(a.being, b.being)),
)
const ranks = computed(() =>
  uniq([...RANKS[court.kind], ...memberships.value.map(({ rank }) => rank)]).filter(Boolean),
)

async function focusPicker(): Promise<void> {
  round.value++
  await nextTick()
  root.value?.querySelector<HTMLElement>('.picker input')?.focus()
}

function add(member: Membership['member']): Promise<void> {
  store.edit('Add a member', (draft) => joinCourt(draft, court.id, member))
  return focusPicker()
}

function remove({ id }: Membership): Promise<void> {
  store.discard('memberships', [id])
  return focusPicker()
}

const setRank = ({ id }: Membership, rank: string): unknown =>
  store.edit('Edit rank', (draft) => draft.update('memberships', id, { rank }))
</script>

<template>
  <div ref="root" class="stack gap-1" role="group" aria-label="Members">
    <RefPicker
      :key="round"
      label="Members"
      placeholder="Add a spirit or mortal"
      :tables="['spirits', 'mortals']"
      :except="memberships.map(({ member }) => member)"
      @update:model-value="$event && add($event)"
    />
    <ul v-if="members.length" class="members plain-list">
      <li v-for="{ membership, being } in members.slice(0, most)" :key="membership.id" class="row gap-1">
        <BeingPortrait :being="being" :size="44" />
        <div class="grow">
          <p class="name truncate serif">
            <RecordLink class="quiet-link" :target="{ ...membership.member, name: being.name }"
              ><TintedText :text="being.name"
            /></RecordLink>
          </p>
          <TextField
            :label="`Rank of ${being.name}`"
            hide-label
            look="quiet"
            placeholder="Rank"
            :suggestions="ranks"
            :model-value="membership.rank"
            @update:model-value="setRank(membership, $event)"
          />
        </div>
        <RevealToggle table="memberships" :record="membership" />
        <AppButton :icon="X" :label="`Remove ${being.name}`" @click="remove(membership)" />
      </li>
    </ul>
    <AppButton v-if="members.length > most" variant="ghost" @click="most += AT_A_TIME">
      Show more of the {{ formatNumber(members.length) }}
    </AppButton>
  </div>
</template>

<style scoped>
.members {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(280px, 1fr));
  gap: var(--space-2) var(--space-5);
  margin-top: var(--space-1);
}
.name {
  padding-left: calc(var(--space-2) + 1px);
  font-size: 1.0625rem;
}
</style>
