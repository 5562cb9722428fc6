<script setup lang="ts">
import { BookOpen, ChevronDown, ChevronRight, Lock } from '@lucide/vue'
import { unrefElement } from '@vueuse/core'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
  DropdownMenuTrigger,
} from 'reka-ui'
import { computed, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo } from '@renderer/navigation'
import AppButton from '@renderer/ui/AppButton.vue'
import type { Action, RuleSystem } from '@shared/rules'

const { actions } = defineProps<{ label: string; actions: Action[]; system: RuleSystem }>()
const emit = defineEmits<{ act: [action: Action] }>()

const router = useRouter()
const trigger = useTemplateRef('trigger')
const allowedFirst = computed(() =>
  actions.toSorted((a, b) => Number(Boolean(a.barred)) - Number(Boolean(b.barred))),
)

let picked: Action | undefined

/** The action starts once the menu has closed, so that its first question takes the focus and can hand it back. */
function onClosed(event: Event): void {
  if (!picked) return
  event.preventDefault()
  unrefElement(trigger)?.focus({ preventScroll: true })
  emit('act', picked)
  picked = undefined
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child
      ><AppButton ref="trigger" variant="ghost">{{ label }}<ChevronDown :size="14" /></AppButton
    ></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="menu floating"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="onClosed"
      >
        <DropdownMenuItem
          v-for="action in allowedFirst"
          :key="action.id"
          class="item action-item"
          @select="picked = action"
        >
          <span class="grow">
            {{ action.label }}
            <span v-if="action.barred" class="action-bar muted small">{{ action.barred }}</span>
          </span>
          <Lock v-if="action.barred" :size="14" />
        </DropdownMenuItem>
        <DropdownMenuSeparator class="menu-separator" />
        <DropdownMenuSub>
          <DropdownMenuSubTrigger class="item"
            ><BookOpen :size="15" /><span class="grow">Read the rules</span><ChevronRight :size="14"
          /></DropdownMenuSubTrigger>
          <DropdownMenuPortal>
            <DropdownMenuSubContent class="menu floating" :collision-padding="8">
              <DropdownMenuItem
                v-for="{ id, title } in system.topics"
                :key="id"
                class="item"
                @select="router.push(routeTo('topics', id))"
                >{{ title }}</DropdownMenuItem
              >
            </DropdownMenuSubContent>
          </DropdownMenuPortal>
        </DropdownMenuSub>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.action-item.item {
  padding-block: var(--space-1);
}
.action-bar {
  display: block;
}
</style>
