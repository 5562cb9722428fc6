<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { MenuItem } from './menu'

const { align = 'start' } = defineProps<{ items: MenuItem[]; align?: 'start' | 'end' }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu floating" :align="align" :side-offset="4" :collision-padding="8">
        <template v-for="(item, index) in items" :key="index">
          <DropdownMenuSeparator v-if="item === 'separator'" class="menu-separator" />
          <DropdownMenuItem
            v-else
            class="item"
            :class="{ danger: item.danger }"
            :disabled="item.disabled"
            @select="item.run()"
          >
            <component :is="item.icon" v-if="item.icon" :size="15" />
            <span class="grow truncate">{{ item.label }}</span>
            <span v-if="item.hint" class="muted small">{{ item.hint }}</span>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.menu.floating {
  min-width: 200px;
  max-width: 380px;
  max-height: var(--reka-dropdown-menu-content-available-height);
  padding: var(--space-1);
  overflow: auto;
}
.menu .item > svg {
  color: var(--text-muted);
}
.menu .danger,
.menu .danger > svg {
  color: var(--danger);
}
.menu-separator {
  height: 1px;
  margin: var(--space-1);
  background: var(--border);
}
</style>
