<script setup lang="ts">
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { vRelease } from './release'

const { side = 'bottom', align = 'center' } = defineProps<{
  label: string
  side?: 'top' | 'right' | 'bottom' | 'left'
  align?: 'start' | 'center' | 'end'
}>()
const open = defineModel<boolean>('open', { default: false })
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent as-child :side="side" :align="align" :side-offset="6" :collision-padding="8">
        <!-- Reka names a popover after its button, unless a child overrides that. -->
        <div v-release class="popover floating stack" :aria-label="label" :aria-labelledby="undefined">
          <slot />
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style>
.popover {
  min-width: 220px;
  max-height: var(--reka-popover-content-available-height);
  padding: var(--space-3);
  overflow: auto;
}
</style>
