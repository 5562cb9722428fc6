<script setup lang="ts">
import { computed } from 'vue'
import { useImageUrl } from '@renderer/core/images'
import { RecordText } from '@renderer/features/notes'
import { useCampaign } from '@renderer/core/storage'
import { SourceClues } from '@renderer/features/story'
import { cluesFrom } from '@shared/story/clues'
import type { Location } from '@shared/campaign'
import FoldedStory from './FoldedStory.vue'

const { location } = defineProps<{ location: Location }>()

const store = useCampaign()
const source = computed(() => ({ table: 'locations' as const, id: location.id }))
const url = useImageUrl(() => location.portrait)
const hasWords = computed(
  () => location.notes || location.secrets || cluesFrom(store.campaign, source.value).length,
)
</script>

<template>
  <section
    v-if="location.portrait || hasWords"
    class="place row align-start gap-3"
    :aria-label="`About ${location.name}`"
  >
    <img v-if="url" class="rigid" :src="url" :alt="`A picture of ${location.name}`" />
    <div class="grow stack gap-1">
      <FoldedStory v-if="location.notes || location.secrets" :subject="location.name">
        <RecordText
          v-if="location.notes"
          class="notes clamped serif"
          table="locations"
          :record="location"
          field="notes"
        />
        <RecordText
          v-if="location.secrets"
          class="secrets clamped"
          table="locations"
          :record="location"
          field="secrets"
          ><span class="mark strong">{{ 'Secret ' }}</span></RecordText
        >
      </FoldedStory>
      <SourceClues :source="source" />
    </div>
  </section>
</template>

<style scoped>
img {
  width: 132px;
  aspect-ratio: 3 / 2;
  border-radius: var(--radius);
  object-fit: cover;
}
.notes {
  font-size: 1.0625rem;
  line-height: 1.3;
}
.secrets {
  padding-left: var(--space-2);
  border-left: 3px solid var(--secret);
}
.notes + .secrets {
  margin-top: 6px;
}
.mark {
  color: var(--secret);
}
@media (width >= 1300px) and (height >= 800px) {
  img {
    width: 210px;
  }
  .notes {
    --lines: 4;
  }
}
</style>
