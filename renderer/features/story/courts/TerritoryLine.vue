<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { RecordLink } from '@renderer/features/notes'
import { withoutMarks } from '@shared/base/secrets'
import { claimsOver, nameOfSubject, type Ground } from '@shared/story/courts'
import { addressOf } from '@shared/world/prose'
import CourtMark from './CourtMark.vue'

const { ground } = defineProps<{ ground: Ground }>()

const store = useCampaign()
const claims = computed(() => claimsOver(store.campaign, ground))
</script>

<!-- Says whose territory a place or zone is, if anyone's. -->
<template>
  <ul v-if="claims.length" class="plain-list stack gap-1" aria-label="Whose territory">
    <li v-for="{ court, ground: claimed } in claims" :key="court.id" class="row">
      <CourtMark :court="court" />
      <span class="grow muted">
        Territory of
        <RecordLink :target="{ table: 'courts', id: court.id, name: court.name }"
          ><TintedText :text="court.name" /></RecordLink
        ><template v-if="addressOf(claimed) !== addressOf(ground)"
          >, as part of {{ withoutMarks(nameOfSubject(store.campaign, claimed)) }}</template
        >
      </span>
    </li>
  </ul>
</template>
