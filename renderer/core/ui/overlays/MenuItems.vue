<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import {
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui'
import { withoutMarks } from '@shared/base/secrets'
import type { MenuAction, MenuItem } from './menu'
import { vRelease } from './release'

defineProps<{ items: MenuItem[] }>()
const emit = defineEmits<{ pick: [action: MenuAction] }>()
</script>

<template>
  <template v-for="(item, index) in items" :key="index">
    <DropdownMenuSeparator v-if="item === 'separator'" class="menu-separator" />
    <DropdownMenuSub v-else-if="'items' in item" v-slot="{ open }">
      <DropdownMenuSubTrigger class="item">
        <component :is="item.icon" v-if="item.icon" :size="15" />
        <span class="grow">{{ withoutMarks(item.label) }}</span>
        <ChevronRight :size="14" />
      </DropdownMenuSubTrigger>
      <DropdownMenuPortal v-if="open">
        <section :aria-label="item.label">
          <DropdownMenuSubContent as-child class="menu floating" :collision-padding="8">
            <div v-release>
              <MenuItems :items="item.items" @pick="emit('pick', $event)" />
            </div>
          </DropdownMenuSubContent>
        </section>
      </DropdownMenuPortal>
    </DropdownMenuSub>
    <DropdownMenuItem
      v-else
      class="item"
      :class="{ danger: item.danger }"
      :disabled="item.disabled"
      @select="emit('pick', item)"
    >
      <component :is="item.icon" v-if="item.icon" :size="15" />
      <span class="menu-words grow">
        <span class="truncate">{{ withoutMarks(item.label) }}</span>
        <span v-if="item.detail" class="muted small">{{ withoutMarks(item.detail) }}</span>
      </span>
      <span v-if="item.hint" class="muted small">{{ item.hint }}</span>
    </DropdownMenuItem>
  </template>
</template>

<style>
.menu .item > svg {
  color: var(--text-muted);
}
.menu .danger,
.menu .danger > svg {
  color: var(--danger);
}
.menu-words {
  display: grid;
  padding-block: var(--space-1);
}
.menu-separator {
  height: 1px;
  margin: var(--space-1);
  background: var(--border);
}
</style>
