<script setup lang="ts">
import { Ghost, Sparkles, UserPlus } from '@lucide/vue'
import { defineAsyncComponent, reactive, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { NOUNS, type BeingTable, type Mortal } from '@shared/campaign'
import { useRoster } from './roster-store'

const GenerateDialog = defineAsyncComponent(() => import('./generator/GenerateDialog.vue'))

const store = useCampaign()
const roster = useRoster()
const router = useRouter()

// Once opened, a dialog stays mounted, and so remembers what the GM last asked for.
const opened = reactive(new Set<BeingTable>())
watch(
  () => roster.generating,
  (table) => table && opened.add(table),
)

/** The party comes first, and is made one after another. */
function nextRole(): Mortal['role'] {
  const { mortals } = store.campaign
  const open = mortals.get(String(router.currentRoute.value.query.mortal))
  return open?.role ?? (mortals.size === 0 ? 'pc' : 'npc')
}

function create(table: BeingTable): void {
  const name = `New ${NOUNS[table]}`
  const id = store.edit(
    name,
    (draft) => draft.put(table, { name, ...(table === 'mortals' && { role: nextRole() }) }).id,
  )
  if (!id) return
  roster.unnamedId = id
  roster.tab = 'details'
  router.push(routeTo(table, id)).catch(showError)
}

useCommands('Roster', [
  { id: 'spirit.new', label: 'New spirit', icon: Ghost, shortcuts: ['alt+s'], run: () => create('spirits') },
  { id: 'mortal.new', label: 'New mortal', icon: UserPlus, run: () => create('mortals') },
  {
    id: 'spirit.generate',
    label: 'Generate spirits',
    icon: Sparkles,
    shortcuts: ['alt+g'],
    run: () => (roster.generating = 'spirits'),
  },
  {
    id: 'mortal.generate',
    label: 'Generate mortals',
    icon: Sparkles,
    run: () => (roster.generating = 'mortals'),
  },
])
</script>

<template>
  <GenerateDialog
    v-for="table in opened"
    :key="`${store.id}/${table}`"
    :table="table"
    :open="roster.generating === table"
    @update:open="roster.generating = null"
  />
</template>
