<script setup lang="ts">
import { upperFirst } from 'es-toolkit'
import { ref } from 'vue'
import { AppButton, AppPopover } from '@renderer/core/ui'
import { LOCATION_ICONS, type LocationIcon } from '@shared/campaign'
import LocationGlyph from '../LocationGlyph.vue'

const model = defineModel<LocationIcon>({ required: true })
const open = ref(false)

function choose(icon: LocationIcon): void {
  model.value = icon
  open.value = false
}
</script>

<template>
  <AppPopover v-model:open="open" label="Icons" align="start">
    <template #trigger>
      <AppButton class="icon" :label="`Icon: ${model}`"><LocationGlyph :icon="model" :size="18" /></AppButton>
    </template>
    <div class="icons">
      <AppButton
        v-for="icon in LOCATION_ICONS"
        :key="icon"
        class="icon"
        variant="ghost"
        :label="upperFirst(icon)"
        :pressed="icon === model"
        @click="choose(icon)"
      >
        <LocationGlyph :icon="icon" :size="18" />
      </AppButton>
    </div>
  </AppPopover>
</template>

<style scoped>
.icons {
  display: grid;
  grid-template-columns: repeat(7, auto);
  gap: 2px;
}
.button.icon {
  width: 34px;
  height: 34px;
  padding: 0;
}
</style>
