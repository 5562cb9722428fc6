<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useClock } from '@renderer/features/clock'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, ExplainedValue, NumberField } from '@renderer/core/ui'
import { endJourney, formatDistance, journeyMetres, travelMinutes } from '@shared/world/maps'
import { describeDuration } from '@shared/world/calendar'
import { step } from '@shared/base/explained'

const store = useCampaign()
const clock = useClock()

const scene = computed(() => store.campaign.settings.scene)
const metres = computed(() => journeyMetres(store.campaign))
const minutes = computed(() => travelMinutes(metres.value, scene.value.pace))
const way = computed(() => {
  const [scale] = scene.value.journey.flatMap(({ mapId }) => store.campaign.maps.get(mapId)?.scale ?? [])
  return formatDistance(metres.value, scale?.unit ?? 'km')
})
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

const advance = (): void => clock.moveTo(clock.now.value + minutes.value, endJourney)
const dismiss = (): void => store.edit('Dismiss the party’s journey', endJourney)
</script>

<template>
  <div v-if="metres > 0" class="row">
    <p class="grow" role="status">
      The party has come {{ way }}, which takes
      <ExplainedValue label="Travel time" :steps="steps">
        {{ describeDuration(minutes) }}
        <template #extra>
          <NumberField
            label="Pace, in minutes a kilometre"
            decimals
            required
            :max="10_000"
            :refuse="(pace) => (Number(pace) > 0 ? undefined : 'More than 0.')"
            :model-value="scene.pace"
            @update:model-value="setPace"
          />
        </template>
      </ExplainedValue>
    </p>
    <AppButton variant="primary" :disabled="minutes === 0" @click="advance">Advance the clock</AppButton>
    <AppButton :icon="X" label="Leave the clock as it is" @click="dismiss" />
  </div>
</template>
