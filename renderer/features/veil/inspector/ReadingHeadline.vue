<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import type { Clarity, Reading } from '@shared/world/veil'
import DcSwatch from '../DcSwatch.vue'

const { reading } = defineProps<{ reading: Reading }>()

const VIEWS: Record<Clarity, string> = {
  clear: 'Spirits see through clearly',
  hazy: 'Spirits see through a haze',
  'stained glass': 'Spirits see as through stained glass',
}

const marks = computed(() =>
  [
    reading.holy && 'Holy ground',
    reading.sacred && 'Place of power',
    reading.face === 'spirit' && 'Spirit side',
    reading.terrain && upperFirst(reading.terrain),
  ].filter((mark) => typeof mark === 'string'),
)
</script>

<template>
  <div class="stack">
    <div class="row">
      <DcSwatch :dc="reading.value" large />
      <span class="muted small">{{
        reading.holy ? 'Spirits can neither watch nor act' : VIEWS[reading.clarity]
      }}</span>
    </div>
    <div v-if="marks.length" class="row wrap">
      <span v-for="mark in marks" :key="mark" class="chip">{{ mark }}</span>
    </div>
  </div>
</template>
