<script setup lang="ts">
import { Tv } from '@lucide/vue'
import { computed, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  EmptyState,
  fieldModels,
  InspectorPanel,
  PanelSection,
  SegmentedControl,
  SelectField,
  ViewFrame,
} from '@renderer/core/ui'
import { sideShown } from '@shared/players/projection'
import { byName } from '@shared/base/text'
import DisplayPreview from './DisplayPreview.vue'
import FogStage from './fog/FogStage.vue'
import FogTools from './fog/FogTools.vue'
import FrameTools from './FrameTools.vue'
import NoteChoice from './NoteChoice.vue'
import PlaceList from './PlaceList.vue'
import RevealField from './RevealField.vue'
import RevealNotice from './RevealNotice.vue'
import BeingChoice from './BeingChoice.vue'
import { useSteering } from './steering-store'

const FACES = [
  { value: 'material', label: 'Material' },
  { value: 'spirit', label: 'Spirit' },
] as const

const store = useCampaign()
const steering = useSteering()
const router = useRouter()
const stage = useTemplateRef('stage')
const closeUp = ref(false)

const shown = fieldModels(() => steering.now, steering.set)
const map = computed(() => steering.map)
const maps = computed(() => [
  { value: null, label: 'Where the party is' },
  ...[...store.campaign.maps.values()].sort(byName).map(({ id, name }) => ({ value: id, label: name })),
])
</script>

<template>
  <ViewFrame title="Players">
    <template v-if="store.campaign.maps.size > 0" #tools>
      <SelectField v-model="shown.mapId" class="maps" label="Map on display" hide-label :options="maps" />
      <SegmentedControl v-if="map && !map.realm" v-model="shown.side" label="Face" :options="FACES" />
    </template>
    <template v-if="map" #actions>
      <RevealField
        label="Map revealed"
        :record="{ table: 'maps', id: map.id }"
        :model-value="map.revealed"
        @update:model-value="steering.setRevealed('maps', map.id, $event)"
      />
    </template>

    <template v-if="map && steering.framing">
      <FogTools :map="map" @picked-by-key="stage?.focus()" />
      <FogStage
        ref="stage"
        :key="map.id"
        :map="map"
        :side="sideShown(map, steering.now)"
        :framing="steering.framing"
        :close-up="closeUp"
      />
      <FrameTools v-model:close-up="closeUp" :map="map" />
    </template>
    <EmptyState
      v-else
      :icon="Tv"
      title="No map to show"
      text="Add a map in the Atlas, then lift its fog here as the party explores. A spirit or mortal can be shown without one."
    >
      <AppButton variant="primary" @click="router.push('/atlas')">Go to the Atlas</AppButton>
    </EmptyState>

    <template #inspector>
      <InspectorPanel class="flex-column" label="What players see">
        <PanelSection>
          <DisplayPreview />
          <RevealNotice v-if="map && !map.revealed" table="maps" :record="map" />
        </PanelSection>
        <PanelSection><BeingChoice /><NoteChoice /></PanelSection>
        <PlaceList v-if="map" :map="map" :side="sideShown(map, steering.now)" />
      </InspectorPanel>
    </template>
  </ViewFrame>
</template>

<style scoped>
.maps {
  width: 190px;
}
</style>
