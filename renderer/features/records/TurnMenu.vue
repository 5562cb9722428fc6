<script setup lang="ts">
import { Replace } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { tableIcon } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, AppMenu } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { counted, listed } from '@shared/base/text'
import { Draft, NOTE_BECOMES, NOUNS, turnInto, type RefTo, type TurnableTable } from '@shared/campaign'
import { useFollowTurning } from './follow-turning'

const { from } = defineProps<{ from: RefTo<TurnableTable> }>()

const store = useCampaign()
const name = computed(() => store.campaign[from.table].get(from.id)?.name)
const asking = ref(false)
/** What turning it into a note would do, tried on a draft that is thrown away. */
const preview = computed(() => (asking.value ? turnInto(new Draft(store.campaign), from, 'notes', 0) : null))

function turn(table: TurnableTable): void {
  const message = `“${name.value}” is now a ${NOUNS[table]}.`
  asking.value = false
  const turned = store.edit(`Turn into a ${NOUNS[table]}`, (draft) =>
    turnInto(draft, from, table, Date.now()),
  )
  if (turned) showToast({ message, action: store.undoAction() })
}

/** The GM is asked first only if there is something that a note cannot hold. */
function turnIntoNote(): void {
  asking.value = true
  const { asCustom = [], inTrash = [] } = preview.value ?? {}
  if (asCustom.length + inTrash.length === 0) turn('notes')
}

const choices = computed(() =>
  (from.table === 'notes' ? NOTE_BECOMES : (['notes'] as const)).map((table) => ({
    id: `record.turn.${table}`,
    label: `Turn into a ${NOUNS[table]}`,
    icon: tableIcon(table),
    run: () => (table === 'notes' ? turnIntoNote() : turn(table)),
  })),
)

useCommands('Notes', choices)
useFollowTurning(() => from)
</script>

<template>
  <AppMenu :items="choices" align="end"><AppButton :icon="Replace" label="Turn into…" /></AppMenu>
  <AppDialog v-if="preview" :title="`Turn “${name}” into a note`" @close="asking = false">
    <p>
      It keeps its text, picture, links and relations. Turning it back into a {{ NOUNS[from.table] }} restores
      the rest.
    </p>
    <p v-if="preview.asCustom.length">Kept among your own fields: {{ listed(preview.asCustom) }}.</p>
    <p v-if="preview.inTrash.length">Kept in the trash: {{ listed(preview.inTrash) }}.</p>
    <p v-if="preview.placesFreed">
      The {{ counted(preview.placesFreed, 'place') }} inside it will move one level out, and no longer share
      its Veil.
    </p>
    <template #actions>
      <AppButton @click="asking = false">Cancel</AppButton>
      <AppButton variant="primary" @click="turn('notes')">Turn into a note</AppButton>
    </template>
  </AppDialog>
</template>
