<script setup lang="ts">
import { useCampaign } from '@renderer/core/storage'
import { CheckField } from '@renderer/core/ui'
import type { Clue } from '@shared/campaign'
import { tickClue } from '@shared/play'

const { clue } = defineProps<{ clue: Clue }>()

const store = useCampaign()

const tick = (found: boolean): unknown =>
  store.edit(`Mark ${clue.name} as ${found ? 'found' : 'not found'}`, (draft) =>
    tickClue(draft, clue.id, found),
  )
</script>

<template>
  <CheckField
    :label="`Found: ${clue.name}`"
    :model-value="clue.foundAt !== null"
    @update:model-value="tick"
  />
</template>
