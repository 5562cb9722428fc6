<script setup lang="ts">
import { computed } from 'vue'
import type { Topic } from '@shared/rules'
import { HOUSE_TABLES } from '@shared/systems'
import HouseTableEditor from './HouseTableEditor.vue'
import { TopicText } from './topic-text'

const { topic } = defineProps<{ topic: Topic }>()

const tables = computed(() => HOUSE_TABLES.filter(({ id }) => topic.houseTables?.includes(id)))
</script>

<template>
  <TopicText class="prose" :text="topic.text" />
  <HouseTableEditor v-for="table in tables" :key="table.id" :table="table" titled />
</template>
