<script setup lang="ts">
import { BookOpen, ChevronDown, Lock } from '@lucide/vue'
import { partition } from 'es-toolkit'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo } from '@renderer/core/navigation'
import { AppButton, AppMenu, type MenuItem } from '@renderer/core/ui'
import type { Action, RuleSystem } from '@shared/rules'

const { actions, system } = defineProps<{ label: string; actions: Action[]; system: RuleSystem }>()
const emit = defineEmits<{ act: [action: Action] }>()

const router = useRouter()

const toItem = (action: Action): MenuItem => ({
  label: action.label,
  icon: action.barred ? Lock : undefined,
  detail: action.barred,
  run: () => emit('act', action),
})

const items = computed((): MenuItem[] => [
  ...partition(actions, ({ barred }) => !barred)
    .flat()
    .map(toItem),
  'separator',
  {
    label: 'Read the rules',
    icon: BookOpen,
    items: system.topics.map(({ id, title }) => ({
      label: title,
      run: () => router.push(routeTo('topics', id)),
    })),
  },
])
</script>

<template>
  <AppMenu :items="items">
    <AppButton variant="ghost">{{ label }}<ChevronDown :size="14" /></AppButton>
  </AppMenu>
</template>
