<script setup lang="ts">
import { ArrowLeftRight } from '@lucide/vue'
import { computed } from 'vue'
import { RecordInput } from '@renderer/features/records'
import { useCampaign } from '@renderer/core/storage'
import {
  AppButton,
  FieldFrame,
  fieldModels,
  InspectorPanel,
  NumberField,
  PanelSection,
} from '@renderer/core/ui'
import { ReadingPanel } from '@renderer/features/veil'
import { formatDistance, METRES_IN, pathLength } from '@shared/world/maps'
import type { Route } from '@shared/campaign'
import { courseOf, readPoint, routeName } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import InspectorHeading from './InspectorHeading.vue'

const { route } = defineProps<{ route: Route }>()

const store = useCampaign()
const atlas = useAtlas()
const action = computed(() => `Edit ${routeName(route)}`)
const fields = fieldModels<Pick<Route, 'size' | 'shift' | 'width' | 'path'>>(
  () => route,
  (patch) => store.edit(action.value, (draft) => draft.update('routes', route.id, patch)),
)

const map = computed(() => store.campaign.maps.get(route.mapId))
const length = computed(() => {
  const scale = map.value?.scale
  if (!scale || route.kind === 'label') return ''
  return `It is ${formatDistance(pathLength(courseOf(route)) * scale.metresPerUnit, scale.unit)} long.`
})

/** What the width is given in. On a map with no scale, that is a hundredth of the map's own. */
const unit = computed(() => {
  const { scale, width = 100 } = map.value ?? {}
  return scale
    ? { name: scale.unit, units: METRES_IN[scale.unit] / scale.metresPerUnit }
    : { name: '% of the map', units: width / 100 }
})

const reading = computed(
  () =>
    atlas.selectedPoint && readPoint(atlas.future, route.mapId, atlas.selectedPoint, atlas.time, atlas.side),
)
</script>

<template>
  <InspectorPanel label="Line">
    <InspectorHeading table="routes" :record="route">
      <ReadingPanel v-if="route.shift && reading" :reading="reading" />
      <div class="two-columns">
        <RecordInput
          v-if="route.path.length > 1"
          table="routes"
          :record="route"
          name="kind"
          :action="action"
        />
        <FieldFrame v-slot="{ control }" label="Size">
          <input
            v-bind="control"
            type="range"
            min="-2"
            max="3"
            step="0.25"
            :value="Math.log2(route.size)"
            @change="fields.size = 2 ** ($event.target as HTMLInputElement).valueAsNumber"
          />
        </FieldFrame>
      </div>
      <p class="muted small">
        {{ length }} Drag its name to move it, or its line to reshape it. Alt and a click removes a corner. By
        keyboard, <kbd>N</kbd> takes each corner in turn.
      </p>
      <div v-if="route.kind === 'river'" class="row">
        <AppButton :icon="ArrowLeftRight" @click="fields.path = route.path.toReversed()"
          >Reverse its flow</AppButton
        >
      </div>
    </InspectorHeading>
    <PanelSection v-if="route.kind !== 'label' || route.shift" title="The Veil along it">
      <div class="two-columns">
        <NumberField
          label="Shift"
          hint="−3 is thinner, +3 thicker"
          placeholder="0"
          :min="-99"
          :max="99"
          :model-value="route.shift || null"
          @update:model-value="fields.shift = $event ?? 0"
        />
        <NumberField
          v-if="route.shift"
          decimals
          required
          :label="`Width (${unit.name})`"
          :max="1e9"
          :refuse="(width) => (width !== null && width <= 0 ? 'More than 0.' : undefined)"
          :model-value="Number((route.width / unit.units).toPrecision(5))"
          @update:model-value="$event && (fields.width = $event * unit.units)"
        />
      </div>
    </PanelSection>
    <PanelSection>
      <RecordInput v-if="!map?.realm" table="routes" :record="route" name="face" :action="action" />
      <RecordInput table="routes" :record="route" name="revealed" :action="action" />
    </PanelSection>
  </InspectorPanel>
</template>

<style scoped>
input[type='range'] {
  width: 100%;
  height: var(--control);
  margin: 0;
}
</style>
