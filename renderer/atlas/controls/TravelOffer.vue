<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useClock } from '@renderer/clock'
import { useCampaign } from '@renderer/storage'
import AppButton from '@renderer/ui/AppButton.vue'
import ExplainedValue from '@renderer/ui/ExplainedValue.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { formatDistance, travelMinutes } from '@shared/atlas'
import { describeDuration } from '@shared/calendar'
import { step } from '@shared/explained'
import { useAtlas } from '../state/atlas'
import { useParty } from '../state/party'
import MapNotice from './MapNotice.vue'

const store = useCampaign()
const atlas = useAtlas()
const party = useParty()
const clock = useClock()

const scene = computed(() => store.campaign.settings.scene)
const minutes = computed(() => travelMinutes(party.metres, scene.value.pace))
const way = computed(() => formatDistance(party.metres, atlas.map?.scale?.unit ?? 'km'))
const steps = computed(() => [
  step('In straight lines', way.value),
  step('Minutes a kilometre', `×${scene.value.pace}`),
])

function setPace(pace: number | null): void {
  if (pace)
    store.edit('Change the party’s pace', (draft) =>
      draft.updateSettings({ scene: { ...scene.value, pace } }),
    )
}

function advance(): void {
  clock.moveTo(clock.now.value + minutes.value)
  party.settle()
}
</script>

<template>
  <MapNotice v-if="party.metres > 0">
    <p role="status">
      The party has come {{ way }}, which takes
      <ExplainedValue label="Travel time" :steps="steps">
        {{ describeDuration(minutes) }}
        <template #extra>
          <NumberField
            label="Pace, in minutes a kilometre"
            decimals
            :min="0"
            :max="10_000"
            :model-value="scene.pace"
            @update:model-value="setPace"
          />
        </template>
      </ExplainedValue>
    </p>
    <AppButton variant="primary" :disabled="minutes === 0" @click="advance">Advance the clock</AppButton>
    <AppButton variant="ghost" :icon="X" label="Leave the clock as it is" @click="party.settle()" />
  </MapNotice>
</template>
