<script setup lang="ts">
import { unrefElement } from '@vueuse/core'
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui'
import { useTemplateRef } from 'vue'
import type { MenuAction, MenuItem } from './menu'
import MenuItems from './MenuItems.vue'
import { vRelease } from './release'

const { align = 'start' } = defineProps<{ items: MenuItem[]; align?: 'start' | 'end' }>()

const trigger = useTemplateRef('trigger')
let picked: MenuAction | undefined

/** The action waits until the menu's button has the focus again, so that a dialog which it opens returns there. */
function onClosed(event: Event): unknown {
  const action = picked
  if (!action) return undefined
  picked = undefined
  event.preventDefault()
  unrefElement(trigger)?.focus({ preventScroll: true })
  return action.run()
}
</script>

<template>
  <DropdownMenuRoot v-slot="{ open }" :modal="false">
    <DropdownMenuTrigger ref="trigger" as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal v-if="open">
      <!-- The menu opens outside the page's landmarks, so it needs one of its own. -->
      <section aria-label="Menu">
        <DropdownMenuContent
          as-child
          class="menu floating"
          :align="align"
          :side-offset="4"
          :collision-padding="8"
          @close-auto-focus="onClosed"
        >
          <div v-release>
            <MenuItems :items="items" @pick="picked = $event" />
          </div>
        </DropdownMenuContent>
      </section>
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
</style>
