<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/storage'
import type { Being } from '@shared/campaign'
import { spiritsNear } from '@shared/play'
import { useScene } from './scene-store'

const MOST_SUGGESTED = 5

const store = useCampaign()
const scene = useScene()

const suggestions = computed((): { name: string; beings: Being[] }[] => {
  const { locationId, mortalIds } = store.campaign.settings.scene
  const absent = [...store.campaign.mortals.values()].filter(
    ({ id, tags }) => !mortalIds.includes(id) && !tags.includes('dead'),
  )
  const party = absent.filter(({ role }) => role === 'pc')
  const isHere = (being: Being): boolean => locationId !== null && being.locationId === locationId
  const locals = [
    ...spiritsNear(store.campaign),
    ...absent.filter((mortal) => mortal.role === 'npc' && isHere(mortal)),
  ]
  return [
    ...(party.length > 1 ? [{ name: 'The party', beings: party }] : party.map(alone)),
    ...locals
      .sort((a, b) => Number(isHere(b)) - Number(isHere(a)))
      .slice(0, MOST_SUGGESTED)
      .map(alone),
  ]
})

const alone = (being: Being): { name: string; beings: Being[] } => ({ name: being.name, beings: [being] })
</script>

<template>
  <div v-if="suggestions.length" class="nearby row wrap" role="group" aria-label="Nearby">
    <span class="eyebrow">Nearby</span>
    <button
      v-for="{ name, beings } in suggestions"
      :key="beings[0]?.id"
      type="button"
      class="chip"
      :aria-label="`Bring in ${name}`"
      @click="scene.bringIn(beings)"
    >
      <Plus :size="12" /><span class="truncate">{{ name }}</span>
    </button>
  </div>
</template>

<style scoped>
.nearby {
  gap: 6px;
}
.chip {
  min-height: 24px;
}
.chip:hover {
  color: var(--accent);
}
</style>
