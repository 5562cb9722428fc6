<script setup lang="ts">
import { Dices, Plus, X } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { BeingPortrait } from '@renderer/features/roster'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, ExplainedValue, SelectField, TintedText } from '@renderer/core/ui'
import { addLocation } from '@shared/world/maps'
import { expectedSpirits, groundUnder, rollSpiritCount, type Whereabouts } from '@shared/atlas'
import { newId, parseRecord, type Spirit } from '@shared/campaign'
import { freshSeed } from '@shared/base/dice'
import { loreOf, spiritSource, THEME_CHOICES, themeFor, type GeneratedSpirit } from '@shared/systems/generate'
import { nameOf } from '@shared/rules'
import { DEFAULT_SYSTEM } from '@shared/systems'
import { counted, formatNumber } from '@shared/base/text'
import type { Reading } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'

const { where, reading } = defineProps<{ where: Whereabouts; reading: Reading }>()
const emit = defineEmits<{ close: [] }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()
const systems = useSystems()

const ground = groundUnder(store.campaign, where)
const home = { ...ground, terrain: reading.terrain ?? ground.terrain }
const habitat = { ...reading, ...home }
const expected = expectedSpirits(habitat)

const systemId = ref((systems.value[0] ?? DEFAULT_SYSTEM).id)
const system = computed(() => systems.value.find(({ id }) => id === systemId.value) ?? DEFAULT_SYSTEM)
const theme = ref(themeFor(home) ?? store.campaign.settings.generator.theme)
const lore = computed(() => loreOf(store.campaign, theme.value))
const proposals = shallowRef<Spirit[]>([])
const isSpare = ref(false)

let seed: string
/** All come from one seed's run, which does not repeat itself. */
let nextSpirit: () => GeneratedSpirit

/** A proposal has its id already, because its sigil is drawn from that. */
const deal = (): Spirit => parseRecord('spirits', { ...nextSpirit(), id: newId() })

function dealAfresh(count: number): void {
  nextSpirit = spiritSource({ seed, system: system.value, lore: lore.value, ...home }, store.rules)
  proposals.value = Array.from({ length: count }, deal)
}

function rollAll(): void {
  seed = freshSeed()
  const { rolled, proposed } = rollSpiritCount(habitat, seed)
  dealAfresh(proposed)
  isSpare.value = proposed > rolled
}
rollAll()

watch([system, theme], () => dealAfresh(proposals.value.length))

/** A haunt is a location, so a bare spot becomes one. */
function accept(): void {
  const haunt = store.edit(`Add ${counted(proposals.value.length, 'spirit')}`, (draft) => {
    const name = `Home of ${proposals.value[0]?.name}`
    const locationId = 'at' in where ? addLocation(draft, name, where, tools.face).id : where.locationId
    for (const spirit of proposals.value) draft.put('spirits', { ...spirit, locationId })
    // The campaign remembers the theme, unless this ground has its own.
    if (!themeFor(home))
      draft.updateSettings({ generator: { ...draft.campaign.settings.generator, theme: theme.value } })
    return locationId
  })
  emit('close')
  if (haunt) atlas.select({ location: haunt })
}
</script>

<template>
  <AppDialog title="Populate" :width="620" @close="emit('close')">
    <div class="stack">
      <div class="row">
        <p class="grow">
          Ground like this{{ habitat.terrain && ` (${habitat.terrain})` }} holds
          <ExplainedValue label="Spirits on average" :steps="expected.steps">{{
            formatNumber(expected.value)
          }}</ExplainedValue>
          spirits on average.
          <span v-if="isSpare && proposals.length === 1" class="muted"
            >This roll gave none, but here is one that would suit.</span
          >
        </p>
        <SelectField v-model="theme" label="Theme" hide-label :options="THEME_CHOICES" />
        <SelectField
          v-if="systems.length > 1"
          v-model="systemId"
          label="Rule system"
          hide-label
          :options="systems.map(({ id, name }) => ({ value: id, label: name }))"
        />
      </div>
      <ul v-if="proposals.length" class="plain-list stack" aria-label="Proposed spirits">
        <li v-for="(spirit, index) in proposals" :key="index" class="card row">
          <BeingPortrait :being="spirit" :size="56" />
          <div class="grow">
            <h3><TintedText :text="spirit.name" /></h3>
            <p class="muted small">{{ nameOf(spirit.kind, store.rules) }} · {{ spirit.attitude }}</p>
            <p class="small">{{ spirit.looks }}</p>
          </div>
          <AppButton
            data-repeat
            :icon="Dices"
            :label="`Reroll ${spirit.name}`"
            @click="proposals = proposals.toSpliced(index, 1, deal())"
          />
          <AppButton
            :icon="X"
            :label="`Leave out ${spirit.name}`"
            @click="proposals = proposals.toSpliced(index, 1)"
          />
        </li>
      </ul>
      <p v-else class="notice info">
        {{ habitat.holy ? 'No spirit settles on holy ground.' : 'Nothing lingers here.' }}
      </p>
    </div>
    <template #actions>
      <AppButton :icon="Plus" @click="proposals = [...proposals, deal()]">One more</AppButton>
      <AppButton data-repeat :icon="Dices" @click="rollAll">Reroll all</AppButton>
      <AppButton variant="primary" :disabled="proposals.length === 0" @click="accept">
        Add {{ counted(proposals.length, 'spirit') }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
li {
  padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
}
</style>
