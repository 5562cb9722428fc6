<script setup lang="ts">
import { BookOpenText } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { useCommands } from '@renderer/core/commands'
import { AppButton } from '@renderer/core/ui'
import type { RefTo } from '@shared/campaign'
import { fullPageOf, type FullPageTable } from './page-route'

const LABEL = 'Open as a page'

const { to } = defineProps<{ to: RefTo<FullPageTable> }>()

const router = useRouter()
const open = (): Promise<unknown> => router.push(fullPageOf(to))

useCommands('Notes', [
  { id: 'record.page', label: LABEL, icon: BookOpenText, shortcuts: ['shift+o'], run: open },
])
</script>

<template>
  <AppButton :icon="BookOpenText" :label="LABEL" @click="open" />
</template>
