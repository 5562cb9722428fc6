<script setup lang="ts">
import { ref } from 'vue'
import { AppButton } from '@renderer/core/ui'
import type { CalendarChange } from '@shared/world/calendar'
import { formatNumber } from '@shared/base/text'

defineProps<{ changes: CalendarChange[] }>()

const AT_A_TIME = 300
const shown = ref(AT_A_TIME)
</script>

<template>
  <table v-if="changes.length" class="data-table">
    <thead>
      <tr>
        <th>What</th>
        <th>Before</th>
        <th>After</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="({ name, before, after }, index) in changes.slice(0, shown)" :key="index">
        <td>{{ name }}</td>
        <td class="muted">{{ before }}</td>
        <td>{{ after }}</td>
      </tr>
    </tbody>
  </table>
  <AppButton v-if="changes.length > shown" class="self-start" @click="shown += AT_A_TIME">
    Show more ({{ formatNumber(changes.length - shown) }} left)
  </AppButton>
</template>

<style scoped>
/* One long description would otherwise squeeze the other columns. */
table {
  table-layout: fixed;
}

th:first-child {
  width: 24%;
}
</style>
