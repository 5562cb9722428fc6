<script setup lang="ts">
import { Printer, X } from '@lucide/vue'
import { openExport } from '@renderer/features/exporting'
import { NotesFields } from '@renderer/features/notes'
import { routeTo } from '@renderer/core/navigation'
import { AppButton, InspectorPanel, PanelSection, StepList, TintedText } from '@renderer/core/ui'
import type { Location } from '@shared/campaign'
import type { Reading } from '@shared/world/veil'
import ReadingHeadline from './ReadingHeadline.vue'
import VeilChanges from './VeilChanges.vue'
import VeilFields from './VeilFields.vue'

defineProps<{ location: Location; reading: Reading }>()
const emit = defineEmits<{ close: [] }>()
</script>

<template>
  <InspectorPanel label="Location">
    <PanelSection>
      <div class="row align-start">
        <h2 class="grow"><TintedText :text="location.name" /></h2>
        <AppButton
          :icon="Printer"
          label="Prep packet"
          @click="openExport({ subject: 'packet', locationId: location.id })"
        />
        <AppButton :icon="X" label="Close" @click="emit('close')" />
      </div>
      <ReadingHeadline :reading="reading" />
      <RouterLink :to="routeTo('locations', location.id)">Show in the Atlas</RouterLink>
    </PanelSection>
    <PanelSection><NotesFields :id="location.id" table="locations" without-ties /></PanelSection>
    <PanelSection title="Why the Veil is so"><StepList :steps="reading.steps" sum /></PanelSection>
    <PanelSection title="Its own Veil"
      ><VeilFields :key="location.id" table="locations" :record="location"
    /></PanelSection>
    <PanelSection title="Over time"><VeilChanges table="locations" :record="location" /></PanelSection>
  </InspectorPanel>
</template>
