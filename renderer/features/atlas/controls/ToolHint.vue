<script setup lang="ts">
import { computed } from 'vue'
import { describeShortcut } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, SelectField } from '@renderer/core/ui'
import { describeDuration } from '@shared/world/calendar'
import { formatDistance, pathLength, travelMinutes } from '@shared/world/maps'
import { counted } from '@shared/base/text'
import { ROUTE_CHOICES } from '../route-kinds'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import ScaleFields from './ScaleFields.vue'

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const length = computed(() => {
  const scale = atlas.map?.scale
  if (!scale || tools.sketch.length < 2) return null
  const metres = pathLength(tools.sketch) * scale.metresPerUnit
  return {
    text: formatDistance(metres, scale.unit),
    minutes: Math.round(travelMinutes(metres, store.campaign.settings.scene.pace)),
  }
})

const hint = computed(() => {
  const count = tools.corners.length
  switch (tools.tool) {
    case 'pin':
      return `Click where ${store.campaign.locations.get(tools.placing)?.name ?? 'the new location'} lies.`
    case 'polygon':
      if (count === 0) return 'Click each corner of the zone.'
      return `${counted(count, 'corner')}. ${count < 3 ? `${describeShortcut('mod+z')} removes the last.` : 'Click the first or last again to finish.'}`
    case 'circle':
      return count
        ? `Now click its rim${length.value ? `: ${length.value.text}` : '.'}`
        : 'Click the centre of the zone, or drag out from it.'
    case 'freehand':
      return 'Drag around the zone, or click along its edge.'
    case 'line':
      if (tools.routeKind === 'label')
        return count ? 'Click there again to finish, or go on along a curve.' : 'Click where the label goes.'
      if (count >= 2)
        return `Click the last point again to finish${length.value ? `: ${length.value.text}` : '.'}`
      return tools.routeKind === 'river' ? 'Click along the river, from its source.' : 'Click along its way.'
    case 'measure':
      if (length.value)
        return `${length.value.text}, or ${describeDuration(length.value.minutes)} at the party’s pace.`
      if (atlas.map?.scale) return 'Click along the way to be measured.'
      return count < 2
        ? 'This map has no scale. Click both ends of a distance that you know.'
        : 'Say how long it is.'
    case 'paint':
      return 'Click or drag to paint.'
    case 'align':
      return 'Drag the grid into place at its first cell, then Shift-drag far from there to stretch it.'
    case 'party':
      return 'Click where the party is.'
    default:
      return null
  }
})
</script>

<template>
  <div v-if="hint && atlas.map" class="row grow">
    <SelectField
      v-if="tools.tool === 'line'"
      v-model="tools.routeKind"
      class="rigid"
      label="What to draw"
      hide-label
      :options="ROUTE_CHOICES"
    />
    <p class="hint grow" role="status">{{ hint }}</p>
    <ScaleFields
      v-if="tools.ended"
      label="True length"
      :map="atlas.map"
      :units="pathLength(tools.corners)"
      inline
      @keydown.enter.esc.prevent="tools.pickUp('select')"
    />
    <AppButton
      v-if="['polygon', 'line'].includes(tools.tool) && tools.finishable"
      variant="primary"
      @click="tools.finish()"
    >
      Finish
    </AppButton>
    <AppButton
      v-if="tools.tool === 'measure' && tools.corners.length >= 2 && !tools.ended"
      @click="tools.finish()"
    >
      Set the scale
    </AppButton>
    <AppButton variant="ghost" @click="tools.reset()">{{
      ['measure', 'paint', 'align'].includes(tools.tool) ? 'Done' : 'Cancel'
    }}</AppButton>
  </div>
</template>

<style scoped>
.hint {
  color: var(--accent);
  font-weight: 500;
  line-height: 1.25;
}
</style>
