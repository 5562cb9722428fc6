<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'
import { routeTo, tableIcon } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState, ViewFrame } from '@renderer/core/ui'
import { NotesFields } from '@renderer/features/notes'
import { DETAILS, NOUNS, TABLES, type Id } from '@shared/campaign'
import AboutRecord from './AboutRecord.vue'
import DetailFields from './DetailFields.vue'
import LeadPicture from './LeadPicture.vue'
import type { FullPageTable } from './page-route'
import RecordPage from './RecordPage.vue'
import TurnMenu from './TurnMenu.vue'

const { table, id } = defineProps<{ table: FullPageTable; id: Id }>()

const store = useCampaign()
const router = useRouter()
const fields = useTemplateRef<{ edit(): void }>('fields')
const record = computed(() => store.campaign[table].get(id))
const backLabel = computed(() => `Back to the ${upperFirst(TABLES[table].route.view)}`)

const back = (): Promise<unknown> => router.push(routeTo(table, id))
const edit = (): void => fields.value?.edit()

async function discard(): Promise<void> {
  store.discard(table, [id])
  await back()
}

useCommands('Notes', () => [
  { id: 'record.back', label: backLabel.value, icon: ArrowLeft, shortcuts: ['shift+o'], run: back },
  { id: 'record.edit', label: 'Edit its notes', shortcuts: ['e'], run: edit },
])
</script>

<!-- A place or being with room to read and write, at an address of its own. -->
<template>
  <ViewFrame :title="upperFirst(NOUNS[table])">
    <template #tools>
      <AppButton variant="ghost" :icon="ArrowLeft" @click="back">{{ backLabel }}</AppButton>
    </template>
    <div v-if="record" :key="`${table}/${id}`" class="grow scrolls-down">
      <RecordPage :table="table" :record="record" @named="edit" @discard="discard">
        <template #actions><TurnMenu v-if="table !== 'zones'" :from="{ table, id }" /></template>
        <LeadPicture v-if="table !== 'zones'" :id="id" :table="table" />
        <AboutRecord :table="table" :record="record" />
        <NotesFields :id="id" ref="fields" :table="table" spacious />
        <template v-if="DETAILS[table].length" #details>
          <DetailFields :table="table" :record="record" />
        </template>
      </RecordPage>
    </div>
    <EmptyState
      v-else
      :icon="tableIcon(table)"
      :title="`This ${NOUNS[table]} is gone`"
      text="It has been deleted, or is now a note."
    />
  </ViewFrame>
</template>
