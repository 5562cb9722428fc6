<script setup lang="ts">
import { computed } from 'vue'
import { CheckField } from '@renderer/core/ui'
import { HANDOUT_TABLES } from '@shared/players/projection'
import type { RevealableRef } from './player-preview'
import PlayerPreviewButton from './PlayerPreviewButton.vue'
import ShowButton from './ShowButton.vue'

/** Where the tick stands for several records, there is no one `record` to preview. */
const { label = 'Revealed to players', record } = defineProps<{ label?: string; record?: RevealableRef }>()
const revealed = defineModel<boolean>({ required: true })

const showable = computed(() => {
  const table = HANDOUT_TABLES.find((each) => each === record?.table)
  return table && record && { table, id: record.id }
})
</script>

<template>
  <div class="reveal row">
    <CheckField v-model="revealed" :label="label" />
    <PlayerPreviewButton v-if="record" v-bind="record" />
    <ShowButton v-if="showable" :record="showable" />
  </div>
</template>

<style scoped>
.reveal {
  gap: 2px;
}
</style>
