<script setup lang="ts">
import { sortBy } from 'es-toolkit'
import { computed, ref, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { CalendarChanges } from '@renderer/features/calendar'
import { host } from '@renderer/core/host'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, ProgressBar } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { applyDiff } from '@shared/campaign'
import type { PlannedRecord } from '@shared/exchange/import'
import { AMBIGUOUS_SYSTEMS } from '@shared/systems'
import ColumnMapping from './ColumnMapping.vue'
import { secretPartsOf } from './describe'
import FileTicks from './FileTicks.vue'
import type { ImportSettings, PreviewedImport } from './import.worker'
import ImportChoices from './ImportChoices.vue'
import PageKinds from './PageKinds.vue'
import ProblemReport from './ProblemReport.vue'
import RecordDetail from './RecordDetail.vue'
import RecordList from './RecordList.vue'
import { closeImport, finishImport, type ImportSource } from './request'
import { describeOutcome, describePlan } from './summary'
import { usePreview } from './usePreview'

/** What an import opens on, best first. */
const SHOWN_FIRST = ['maps', 'spirits', 'mortals']

const { source } = defineProps<{ source: ImportSource; waiting: number }>()

const store = useCampaign()
const router = useRouter()
const { path, query } = router.currentRoute.value
const beings = 'mortal' in query ? 'mortals' : 'spirits'
// The choices are sent to a worker, so they are replaced whole and never deeply reactive.
const choices = shallowRef<ImportSettings>({
  mode: 'update',
  prefer: ['/atlas', '/veil'].includes(path) ? 'locations' : beings,
  system: AMBIGUOUS_SYSTEMS.find(({ id }) => store.campaign.settings.systems.includes(id))?.id,
})
const { preview, failure, progress } = usePreview(source, choices)
const applying = ref(false)
const ready = computed(
  () => !failure.value && progress.value === null && !applying.value && !!preview.value?.diff.length,
)
let cancelled = false

/** The campaign as the import would leave it. */
const after = computed(() => applyDiff(store.campaign, preview.value?.diff ?? []))
/** Where there are no columns to check, the GM checks the statblock itself. */
const showsStatblock = ({ table }: PlannedRecord): boolean =>
  (table === 'spirits' || table === 'mortals') && !preview.value?.layout
const needsLook = ({ action, identity, conflicts }: PlannedRecord): boolean =>
  !!conflicts?.length || action === 'update' || (action === 'add' && identity !== undefined)
const hasDetail = (record: PlannedRecord): boolean =>
  needsLook(record) ||
  showsStatblock(record) ||
  record.identity !== undefined ||
  secretPartsOf(after.value, record).length > 0

/** A vault has no order of its own, so what there is to decide comes first. */
const listed = computed(() => {
  const { records = [], sync } = preview.value ?? {}
  const rankOf = (record: PlannedRecord): number =>
    [record.conflicts?.length, needsLook(record), record.action === 'add', true].findIndex(Boolean)
  return sync ? sortBy(records, [rankOf]) : records
})

const chosen = shallowRef<PlannedRecord>()
watch(preview, (made) => {
  const records = listed.value
  const key = chosen.value?.identity?.key
  chosen.value =
    records.find(({ identity }) => key !== undefined && identity?.key === key) ??
    records.find((record) => record.id === chosen.value?.id && hasDetail(record)) ??
    records.find(({ row }) => made?.recognitions && row === chosen.value?.row) ??
    records.find((record) => !made?.calendar && needsLook(record)) ??
    (made?.groups ? undefined : records.find(showsStatblock))
})

const choose = (change: Partial<ImportSettings>): void =>
  void (choices.value = { ...choices.value, ...change })

function leave(then: () => void): void {
  cancelled = true
  then()
}

async function apply({ diff, images, records, sync, calendar }: PreviewedImport): Promise<void> {
  applying.value = true
  const { campaign } = store
  try {
    for (const image of images.values()) await host.putAsset(image)
    await store.backUp('import')
  } finally {
    applying.value = false
  }
  // After another edit the preview is being redone, and this diff is out of date.
  if (cancelled || store.campaign !== campaign) return
  // The plan of a vault has led every link to its record already.
  const verbatim = sync !== undefined
  if (!store.edit(`Import ${source.name}`, (draft) => draft.apply(diff) ?? true, { verbatim })) return
  showToast({
    message: describeOutcome({ records, diff, calendar }),
    action: store.undoAction(),
  })
  finishImport()
  const shown =
    SHOWN_FIRST.flatMap((first) => records.find(({ table }) => table === first) ?? [])[0] ?? records[0]
  if (calendar) await router.push('/calendar')
  else if (shown) await router.push(routeTo(shown.table, shown.id))
}
</script>

<template>
  <AppDialog :title="`Import ${source.name}`" :width="preview ? 1240 : 520" @close="leave(closeImport)">
    <p v-if="failure" class="notice danger" role="alert">{{ failure }}</p>
    <template v-if="preview">
      <ImportChoices :preview="preview" :choices="choices" @choose="choose" />
      <div class="panes" :aria-busy="progress !== null">
        <ColumnMapping
          v-if="preview.layout"
          :layout="preview.layout"
          :corrections="choices.columns"
          @correct="choose({ columns: $event })"
        />
        <PageKinds
          v-if="preview.groups"
          class="kinds"
          :groups="preview.groups"
          :choices="choices.pageChoices ?? store.campaign.settings.pageChoices"
          :as-notes="choices.asNotes ?? false"
          @update:choices="choose({ pageChoices: $event })"
          @update:as-notes="choose({ asNotes: $event })"
        />
        <div class="records grow stack gap-3">
          <div
            v-if="preview.calendar"
            class="grow scrolls"
            role="region"
            aria-label="What changes"
            tabindex="0"
          >
            <CalendarChanges :changes="preview.calendar.changes" />
          </div>
          <RecordList
            v-else-if="listed.length > 0"
            v-model="chosen"
            :records="listed"
            :before="store.campaign"
            :after="after"
            :has-detail="hasDetail"
          />
          <FileTicks
            v-if="preview.sync?.gone.length"
            title="Gone from the vault"
            hint="Tick any to put in the trash."
            :files="preview.sync.gone"
            :model-value="choices.trashed"
            @update:model-value="choose({ trashed: $event })"
          />
          <FileTicks
            v-if="preview.sync?.deleted.length"
            title="Deleted here"
            hint="Tick any to bring back."
            :files="preview.sync.deleted"
            :model-value="choices.revived"
            @update:model-value="choose({ revived: $event })"
          />
          <FileTicks
            v-if="preview.sync?.older.length"
            title="Older pictures"
            hint="Tick any to go back to."
            :files="preview.sync.older"
            :model-value="choices.revived"
            @update:model-value="choose({ revived: $event })"
          />
          <ProblemReport v-if="preview.problems.length > 0" :preview="preview" :name="source.name" />
        </div>
        <RecordDetail
          v-if="chosen"
          :record="chosen"
          :before="store.campaign"
          :after="after"
          :shows-statblock="showsStatblock(chosen)"
          :recognition="preview.recognitions?.get(chosen.row ?? 0)"
          @resolve="choose({ resolutions: { ...choices.resolutions, ...$event } })"
          @choose-system="choose({ systemChoices: { ...choices.systemChoices, [chosen.row ?? 0]: $event } })"
          @identify="choose({ identities: { ...choices.identities, ...$event } })"
        />
      </div>
    </template>
    <p v-else-if="!failure" class="muted">Nothing changes until you have seen the preview.</p>

    <template #actions>
      <ProgressBar v-if="applying" class="grow" label="Backing up first" />
      <ProgressBar
        v-else-if="progress !== null"
        class="grow"
        label="Reading"
        :value="progress || undefined"
      />
      <p v-else class="grow" role="status">
        {{ preview && !failure ? describePlan(preview, choices.trashed) : '' }}
      </p>
      <AppButton v-if="waiting > 0" @click="leave(finishImport)">Skip ({{ waiting }} more)</AppButton>
      <AppButton @click="leave(closeImport)">Cancel</AppButton>
      <AppButton v-if="preview" variant="primary" :disabled="!ready" @click="apply(preview)"
        >Import</AppButton
      >
    </template>
  </AppDialog>
</template>

<style scoped>
.panes {
  display: flex;
  gap: var(--space-4);
  height: 520px;
  min-height: 240px;
}
/* Three columns do not fit a narrow window, so the kinds go under the list while a record is open. */
@media (width < 1200px) {
  .panes:has(.kinds):has(.detail) {
    display: grid;
    grid-template: 'records detail' minmax(0, 3fr) 'kinds detail' minmax(0, 2fr) / minmax(0, 1fr) minmax(
        0,
        1fr
      );
    row-gap: var(--space-3);

    > * {
      width: auto;
      min-height: 0;
    }
    > .records {
      grid-area: records;
      overflow-y: auto;
    }
    > .kinds {
      grid-area: kinds;
    }
    > .detail {
      grid-area: detail;
    }
  }
}
</style>
