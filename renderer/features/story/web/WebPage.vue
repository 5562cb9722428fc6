<script setup lang="ts">
import { Crosshair, Plus, Waypoints } from '@lucide/vue'
import { computed, reactive, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useRouter, type RouteLocationRaw } from 'vue-router'
import { routeTo, useQueryValue } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, CheckField, EmptyState, SelectField, TintedText } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { describeTarget } from '@renderer/features/notes'
import { RefLink, RefPicker } from '@renderer/features/records'
import { formatNumber } from '@shared/base/text'
import { SUBJECT_TABLES, type Relation, type Subject } from '@shared/campaign'
import { subjectAt } from '@shared/story/courts'
import RelationDialog from '../courts/RelationDialog.vue'
import { routeToWeb } from './route'
import { webOf, type WebEdge } from './web'
import WebCanvas from './WebCanvas.vue'

const KINDS = [
  { table: 'relations', label: 'Relations' },
  { table: 'memberships', label: 'Members' },
  { table: 'bonds', label: 'Bonds' },
] as const
const DEPTHS = [1, 2, 3, 4].map((value) => ({
  value,
  label: value === 1 ? '1 tie away' : `${value} ties away`,
}))

const store = useCampaign()
const router = useRouter()
const canvas = useTemplateRef('canvas')

const around = useQueryValue('around')
const depth = ref(2)
const shown = reactive({ relations: true, memberships: true, bonds: true })
const revealedOnly = ref(false)
const chosenAddress = ref<string | null>(null)
const editing = shallowRef<(Pick<Relation, 'from'> & Partial<Relation>) | null>(null)

const filter = computed(() => ({
  centre: subjectAt(store.campaign, around.value),
  depth: depth.value,
  tables: KINDS.map(({ table }) => table).filter((table) => shown[table]),
  revealedOnly: revealedOnly.value,
}))
const web = computed(() => webOf(store.campaign, filter.value))
const chosen = computed(() => web.value.nodes.find(({ address }) => address === chosenAddress.value))
const hasTies = computed(() => KINDS.some(({ table }) => store.campaign[table].size > 0))

const go = (route: RouteLocationRaw): unknown => router.push(route).catch(showError)
const open = ({ table, id }: Subject): unknown => go(routeTo(table, id))
const centreOn = (subject: Subject | null): unknown => go(routeToWeb(subject))

function openTie({ table, id, to }: WebEdge): void {
  if (table === 'relations') editing.value = store.campaign.relations.get(id) ?? null
  else if (table === 'bonds') go(routeTo(table, id))
  else open(to.subject)
}

/** The tie that opened the dialog may be gone. */
async function closeDialog(): Promise<void> {
  editing.value = null
  await canvas.value?.regainFocus()
}

watch(around, (address) => (chosenAddress.value = address), { immediate: true })
</script>

<template>
  <div class="row wrap gap-3 bar-padding line-below">
    <RefPicker
      class="around"
      label="Around"
      hide-label
      placeholder="Around everything"
      :tables="SUBJECT_TABLES"
      :model-value="filter.centre"
      @update:model-value="centreOn"
    />
    <SelectField v-if="filter.centre" v-model="depth" label="How far" hide-label :options="DEPTHS" />
    <div class="row wrap gap-3 push-right">
      <CheckField
        v-for="{ table, label } in KINDS"
        :key="table"
        v-model="shown[table]"
        :class="table"
        :label="label"
      />
      <CheckField v-model="revealedOnly" class="revealed" label="Revealed only" />
    </div>
  </div>
  <WebCanvas
    v-if="web.nodes.length"
    ref="canvas"
    :web="web"
    :arrangement="JSON.stringify(filter)"
    :centre="filter.centre && around"
    :chosen="chosen?.address ?? null"
    @update:chosen="chosenAddress = $event"
    @open="open"
    @centre="centreOn"
    @relate="(from, to) => (editing = { from, to })"
    @open-tie="openTie"
  >
    <template v-if="chosen">
      <RefLink class="serif text-lg" :to="chosen.subject" />
      <span class="muted truncate grow"
        ><TintedText :text="describeTarget(store.campaign, chosen.subject)"
      /></span>
      <AppButton
        v-if="chosen.address !== around"
        :icon="Crosshair"
        title="Or press C"
        @click="centreOn(chosen.subject)"
        >Centre here</AppButton
      >
      <AppButton :icon="Plus" title="Or press R" @click="editing = { from: chosen.subject }"
        >Relate…</AppButton
      >
    </template>
    <p v-else class="muted truncate grow">
      Drag one name onto another to relate them, and click a tie to edit it. Dashed ties are secret.
    </p>
    <p v-if="web.leftOut" class="text-warning rigid">
      {{ formatNumber(web.leftOut) }} more are not drawn. Centre on a name, or show fewer ties.
    </p>
  </WebCanvas>
  <EmptyState
    v-else
    :icon="Waypoints"
    :title="hasTies ? 'No tie matches' : 'No ties yet'"
    :text="
      hasTies
        ? 'Show more kinds of tie, or those that are still secret.'
        : 'The web draws who serves, loves and owes whom. Choose a spirit, mortal or place above, and relate it to another.'
    "
  />
  <RelationDialog v-if="editing" :relation="editing" @close="closeDialog" />
</template>

<style scoped>
.around {
  width: 240px;
}
/* The filters are also the key to the ties' colours. */
.memberships {
  color: var(--heading);
}
.bonds {
  color: var(--accent);
}
.revealed {
  padding-left: var(--space-3);
  border-left: 1px solid var(--border);
}
</style>
