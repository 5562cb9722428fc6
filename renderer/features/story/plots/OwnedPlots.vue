<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { PanelSection, TintedText } from '@renderer/core/ui'
import { RefLink } from '@renderer/features/records'
import { byName } from '@shared/base/text'
import type { Plot } from '@shared/campaign'
import { describeProgress } from './progress'
import { useScheduledCampaign } from './scheduled'

const { owner } = defineProps<{ owner: NonNullable<Plot['owner']> }>()

const store = useCampaign()
const campaign = useScheduledCampaign()
const plots = computed(() =>
  [...store.campaign.plots.values()]
    .filter((plot) => plot.owner?.table === owner.table && plot.owner.id === owner.id)
    .sort(byName),
)
</script>

<!-- The plots of a spirit, mortal or court, if it has any. -->
<template>
  <PanelSection v-if="plots.length" title="Plots">
    <ul class="plain-list stack" aria-label="Plots">
      <li v-for="plot in plots" :key="plot.id">
        <RefLink :to="{ table: 'plots', id: plot.id }" />
        <p class="muted small"><TintedText :text="describeProgress(campaign, plot)" /></p>
      </li>
    </ul>
  </PanelSection>
</template>
