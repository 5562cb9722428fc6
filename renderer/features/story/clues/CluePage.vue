<script setup lang="ts">
import { Footprints } from '@lucide/vue'
import { computed } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { RecordPicker } from '@renderer/core/ui'
import { NotesFields } from '@renderer/features/notes'
import { PinField, RecordInput, RefsField } from '@renderer/features/records'
import { withoutMarks } from '@shared/base/secrets'
import { CLUE_SOURCES, type Clue } from '@shared/campaign'
import { stepsGiving } from '@shared/story/clues'
import { formatTime } from '@shared/world/calendar'
import FoundTick from './FoundTick.vue'

const { clue } = defineProps<{ clue: Clue }>()

const store = useCampaign()
const steps = computed(() => stepsGiving(store.campaign, clue))

const update = (action: string, patch: Partial<Clue>): unknown =>
  store.edit(action, (draft) => draft.update('clues', clue.id, patch))
</script>

<template>
  <div class="row wrap">
    <FoundTick :clue="clue" label="Found by the party" />
    <span class="muted">
      {{
        clue.foundAt === null
          ? 'Finding it reveals its name and notes to players.'
          : formatTime(store.campaign.settings.calendar, clue.foundAt)
      }}
    </span>
  </div>
  <div class="two-columns gap-4 align-start">
    <RecordPicker
      label="Points to the truth"
      placeholder="None: it stands alone"
      :records="store.campaign.truths"
      :model-value="clue.truthId"
      @update:model-value="update('Move the clue', { truthId: $event })"
    />
    <div class="stack gap-1">
      <RefsField
        label="Can be given by"
        placeholder="Add a place, spirit, mortal or note"
        :tables="CLUE_SOURCES"
        :model-value="clue.sources"
        @update:model-value="update('Edit the clue’s sources', { sources: $event })"
      />
      <RouterLink v-for="step in steps" :key="step.id" class="row gap-1" :to="routeTo('plots', step.plotId)">
        <Footprints :size="14" class="muted" />{{ withoutMarks(step.name) }}
      </RouterLink>
    </div>
  </div>
  <NotesFields :id="clue.id" table="clues" />
  <RecordInput table="clues" :record="clue" name="tags" />
  <div class="row wrap">
    <RecordInput table="clues" :record="clue" name="revealed" />
    <PinField :to="{ table: 'clues', id: clue.id }" />
  </div>
</template>
