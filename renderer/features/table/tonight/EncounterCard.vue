<script setup lang="ts">
import { RefreshCw, X } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, PanelSection, ReadAloud, TintedText } from '@renderer/core/ui'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { chanceToManifest, type Encounter } from '@shared/play'
import { percent } from '@shared/base/text'
import { routeToTab } from '../tabs'
import { useEncounter } from './encounter-store'
import SpiritSummary from './SpiritSummary.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()

const store = useCampaign()
const encounters = useEncounter()
const router = useRouter()

const chance = computed(() => chanceToManifest(store.campaign, encounter.spirit))

function begin(count: number): void {
  encounters.begin(count)
  router.replace(routeToTab('scene')).catch(showError)
}
</script>

<template>
  <PanelSection title="Encounter" role="region" aria-label="Encounter" aria-live="polite">
    <template #actions>
      <AppButton data-repeat :icon="RefreshCw" label="Roll another encounter" @click="encounters.roll" />
      <AppButton :icon="X" label="Dismiss the encounter" @click="encounters.dismiss" />
    </template>
    <ReadAloud><TintedText :text="encounter.signs" /></ReadAloud>
    <SpiritSummary :spirit="encounter.spirit"><TintedText :text="encounter.spirit.name" /></SpiritSummary>
    <p class="muted">
      <TintedText :text="encounter.why" />.
      <template v-if="chance !== null"
        >Its chance to get through the Veil here and now is {{ percent(chance) }}.</template
      >
    </p>
    <div class="row wrap">
      <AppButton variant="primary" @click="begin(1)">Bring it in</AppButton>
      <AppButton @click="begin(3)">Three of these</AppButton>
    </div>
  </PanelSection>
</template>
