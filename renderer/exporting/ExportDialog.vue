<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed, ref } from 'vue'
import { host } from '@renderer/host'
import { useSystems } from '@renderer/rules'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import SegmentedControl from '@renderer/ui/SegmentedControl.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { showError, showToast } from '@renderer/ui/toasts'
import type { Id } from '@shared/campaign'
import { playerEdition } from '@shared/edition'
import { STATBLOCK_FORMATS } from '@shared/exchange'
import { findSystem } from '@shared/systems'
import { counted } from '@shared/text'

const PREVIEWED = 20
const EDITIONS = [
  { value: 'gm', label: 'GM edition' },
  { value: 'player', label: 'Player edition' },
] as const

const { spiritIds } = defineProps<{ spiritIds: readonly Id[] }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const systems = useSystems()
const formatId = ref(STATBLOCK_FORMATS[0].id)
const systemId = ref<string | null>(null)
const edition = ref<'gm' | 'player'>('gm')

const formatChoices = STATBLOCK_FORMATS.map(({ id, label }) => ({ value: id, label }))
const systemChoices = computed(() => [
  { value: null, label: 'Each spirit’s own' },
  ...systems.value.map(({ id, name }) => ({ value: id, label: name })),
])

const format = computed(
  () => STATBLOCK_FORMATS.find(({ id }) => id === formatId.value) ?? STATBLOCK_FORMATS[0],
)
const request = computed(() => {
  const campaign = edition.value === 'player' ? playerEdition(store.campaign) : store.campaign
  const spirits = spiritIds.flatMap((id) => campaign.spirits.get(id) ?? [])
  return { campaign, spirits, system: findSystem(systemId.value) }
})
const count = computed(() => request.value.spirits.length)

const preview = computedAsync(
  () => format.value.write({ ...request.value, spirits: request.value.spirits.slice(0, PREVIEWED) }),
  '',
  { onError: showError },
)

async function copy(): Promise<void> {
  await navigator.clipboard.writeText(String(await format.value.write(request.value)).replace(/^\ufeff/, ''))
  showToast({ message: `Copied ${counted(count.value, 'statblock')}.` })
}

async function save(): Promise<void> {
  const { campaign, spirits } = request.value
  const content = await format.value.write(request.value)
  const title = spirits.length === 1 ? spirits[0]?.name : `${campaign.settings.name} spirits`
  const name = `${title}${edition.value === 'player' ? ' (player edition)' : ''}.${format.value.extension}`
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content
  if (await host.saveFile({ name, bytes })) emit('close')
}
</script>

<template>
  <AppDialog
    :title="`Export ${counted(spiritIds.length, 'statblock')}`"
    :width="720"
    @update:open="emit('close')"
  >
    <div class="choices row wrap">
      <SelectField v-model="formatId" label="Format" :options="formatChoices" />
      <SelectField v-model="systemId" label="System" :options="systemChoices" />
      <SegmentedControl v-model="edition" label="Edition" :options="EDITIONS" />
    </div>
    <p v-if="count < spiritIds.length" class="notice">
      {{ counted(spiritIds.length - count, 'spirit is', 'spirits are') }} left out, as players have not met
      them.
    </p>
    <pre v-if="typeof preview === 'string'" class="card" role="region" aria-label="Preview" tabindex="0">{{
      preview
    }}</pre>
    <p v-if="count > PREVIEWED" class="muted small">The preview shows the first {{ PREVIEWED }}.</p>
    <template #actions>
      <AppButton :icon="Copy" :disabled="count === 0 || typeof preview !== 'string'" @click="copy"
        >Copy</AppButton
      >
      <AppButton variant="primary" :icon="Download" :disabled="count === 0" @click="save">Save…</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.choices {
  align-items: end;
}
.choices > :last-child {
  margin-left: auto;
}
pre {
  height: 50vh;
  margin: 0;
  overflow: auto;
  font-size: var(--text-sm);
  white-space: pre-wrap;
}
</style>
