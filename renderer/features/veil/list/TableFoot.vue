<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import type { VeilBase } from '@shared/campaign'
import BaseField from '../inspector/BaseField.vue'
import VeilLegend from '../VeilLegend.vue'

const store = useCampaign()

function setBase(base: VeilBase | null): void {
  if (base !== null)
    store.edit('Change the campaign’s default Veil', (draft) => draft.updateSettings({ base }))
}
</script>

<template>
  <div class="foot row wrap bar-padding line-above">
    <span class="muted small" aria-hidden="true">Campaign default</span>
    <BaseField
      label="Campaign default"
      hide-label
      :blank="null"
      :model-value="store.campaign.settings.base"
      @update:model-value="setBase"
    />
    <VeilLegend class="push-right" />
  </div>
</template>
