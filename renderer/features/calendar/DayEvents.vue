<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { happeningsOn, withShift } from './happenings'

const LINES = 4

const { day } = defineProps<{ day: number }>()

const store = useCampaign()
const all = computed(() => happeningsOn(store.campaign, day))
const named = computed(() => (all.value.length > LINES ? all.value.slice(0, LINES - 1) : all.value))
</script>

<!-- As much of what happens on a day as fits in its square. -->
<template>
  <span
    v-for="(each, index) in named"
    :key="index"
    class="event small truncate"
    :class="{ step: each.step }"
    :title="withoutMarks(each.label)"
    ><TintedText :text="withShift(each)"
  /></span>
  <span v-if="named.length < all.length" class="small truncate">{{ all.length - named.length }} more</span>
</template>

<style scoped>
span {
  padding-inline: var(--space-1);
}
.event {
  border-radius: 3px;
  background: color-mix(in srgb, var(--accent) 16%, transparent);
}
.step {
  background: color-mix(in srgb, var(--heading) 16%, transparent);
}
</style>
