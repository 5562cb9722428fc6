<script setup lang="ts">
import { watchThrottled } from '@vueuse/core'
import { attempt } from 'es-toolkit'
import { computed, shallowRef } from 'vue'
import { DEFAULT_LAYERS, type MapScene } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppDialog, CheckField } from '@renderer/core/ui'
import {
  extentOf,
  fitPicture,
  imageMap,
  isStretched,
  overlaps,
  pointsOn,
  repicture,
  replaceImage,
  widen,
} from '@shared/world/maps'
import {
  discard,
  edited,
  type Campaign,
  type CampaignMap,
  type Draft,
  type ImageRef,
  type Point,
} from '@shared/campaign'
import { messageOf } from '@shared/base/errors'
import { linesInPicture } from '@shared/exchange/import/plan/world-lines'
import MatchPane from './MatchPane.vue'

const { map, image } = defineProps<{ map: CampaignMap; image: ImageRef }>()
const emit = defineEmits<{ close: [] }>()

const PREVIEW_MS = 150
const LAYERS = { ...DEFAULT_LAYERS, names: false, spirits: false, territory: false, crossings: false }

const store = useCampaign()
const [onOld, onNew] = [shallowRef<Point[]>([]), shallowRef<Point[]>([])]
const marked = computed(() => onOld.value.length + onNew.value.length)
const worldLines = computed(() => linesInPicture(store.campaign, map))
const dropsLines = shallowRef(true)

function change(draft: Draft): void {
  if (dropsLines.value) discard(draft, 'routes', worldLines.value, Date.now())
  if (marked.value === 0) replaceImage(draft, map, image)
  else repicture(draft, map, image, fitPicture(map, image, onOld.value, onNew.value))
}

/** The campaign as it would be, or why it cannot be yet. */
const outcome = computed(() => attempt(() => edited(store.campaign, change)))
const shown = shallowRef(outcome.value)
watchThrottled(outcome, (latest) => (shown.value = latest), { throttle: PREVIEW_MS })

function sceneOf(campaign: Campaign, drawn: CampaignMap): MapScene {
  const [side, time] = [drawn.realm ? 'spirit' : 'material', campaign.settings.clock] as const
  return { campaign, rules: store.rules, map: drawn, side, time, shading: null, opacity: 0, layers: LAYERS }
}
const before = computed(() => sceneOf(store.campaign, map))

/** The image at its own proportions, with nothing on it to hide what is to be matched. */
const bare = computed(() => {
  const campaign = edited(store.campaign, (draft) =>
    draft.put('maps', { ...imageMap(map.name, image), id: image.hash, realm: map.realm }),
  )
  return sceneOf(campaign, campaign.maps.get(image.hash) ?? map)
})
const after = computed(() => {
  const [, campaign] = shown.value
  const changed = campaign?.maps.get(map.id)
  return campaign && changed && !isStretched(changed, image) ? sceneOf(campaign, changed) : bare.value
})

const verdict = computed(() => {
  const [problem, campaign] = outcome.value
  const changed = campaign?.maps.get(map.id)
  if (!campaign || !changed) return messageOf(problem)
  if (marked.value === 0)
    return isStretched(changed, image)
      ? 'The image has other proportions. With no points marked, it is stretched so that nothing moves.'
      : 'With no points marked, nothing moves.'
  const picture = widen(extentOf(changed), changed.width / image.width)
  const spills = pointsOn(campaign, map.id).some((at) => !overlaps(picture, [...at, ...at]))
  return `Everything follows as shown, and new ground is under fog.${spills ? ' What lies beyond the edge is kept there.' : ''}`
})

function apply(): void {
  store.edit(`Change the image of ${map.name}`, change)
  emit('close')
}
</script>

<template>
  <AppDialog title="Line up the new image" :width="960" @close="emit('close')">
    <div class="stack">
      <p>
        If it is cropped, extended or turned, click two landmarks that lie far apart, and then the same two on
        the new image.
        <span class="muted"
          >Scroll to look closer. By keyboard, <kbd>1</kbd> and <kbd>2</kbd> take a point, the arrows move it,
          and <kbd>+</kbd> zooms.</span
        >
      </p>
      <div class="two-columns">
        <MatchPane v-model="onOld" label="Old picture" :scene="before" />
        <MatchPane v-model="onNew" label="New image" :scene="after" />
      </div>
      <CheckField
        v-if="worldLines.length > 0"
        v-model="dropsLines"
        label="The image has its own names, rivers and borders: put the imported ones in the trash"
      />
      <p class="muted" role="status">{{ verdict }}</p>
    </div>
    <template #actions>
      <AppButton v-if="marked > 0" variant="ghost" @click="onOld = onNew = []">Clear the points</AppButton>
      <AppButton @click="emit('close')">Cancel</AppButton>
      <AppButton variant="primary" :disabled="!outcome[1]" @click="apply">Replace the image</AppButton>
    </template>
  </AppDialog>
</template>
