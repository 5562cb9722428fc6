<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { CheckField } from '@renderer/core/ui'

const store = useCampaign()

const choose = (stops: boolean): unknown =>
  store.edit(stops ? 'Stop at every step' : 'Let every step happen', (draft) =>
    draft.updateSettings({ letStepsHappen: !stops }),
  )
</script>

<template>
  <CheckField
    label="The clock stops at each step of every plot, and asks me"
    :model-value="!store.campaign.settings.letStepsHappen"
    @update:model-value="choose"
  />
</template>
