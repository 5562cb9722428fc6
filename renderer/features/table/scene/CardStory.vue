<script setup lang="ts">
import { computed } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppPopover, TintedText } from '@renderer/core/ui'
import { MarkdownText, RecordText } from '@renderer/features/notes'
import { StatText } from '@renderer/features/statblock'
import { DETAILS, type Being, type Subject } from '@shared/campaign'
import { abilitiesOf } from '@shared/play'
import { isSpirit } from '@shared/rules'
import { namesOf } from '@shared/world/prose'
import FoldedStory from './FoldedStory.vue'
import { useScene } from './scene-store'
import StoryTies from './StoryTies.vue'

const { being } = defineProps<{ being: Being }>()

const store = useCampaign()
const scene = useScene()

const subject = computed((): Subject =>
  isSpirit(being) ? { table: 'spirits', id: being.id } : { table: 'mortals', id: being.id },
)
const drives = computed(() =>
  Object.entries(isSpirit(being) ? { Wants: being.wants, Taboo: being.taboo } : {}).filter(
    ([, text]) => text,
  ),
)
const more = computed(() =>
  isSpirit(being)
    ? DETAILS.spirits.flatMap(({ key, label, seldom }) => {
        const text = seldom && String(Reflect.get(being, key))
        return text ? { label, text } : []
      })
    : [],
)
const abilities = computed(() =>
  isSpirit(being) ? abilitiesOf(being, scene.systems, store.rules, namesOf(store.campaign)) : [],
)
</script>

<!-- What the GM needs in order to play someone, before any numbers. -->
<template>
  <FoldedStory class="story small" :class="{ more: more.length }" :subject="being.name">
    <MarkdownText v-if="isSpirit(being) && being.looks" class="looks clamped serif" :text="being.looks" />
    <!-- A mortal has no field for looks, so their notes stand in. -->
    <RecordText
      v-if="!isSpirit(being) && being.notes"
      class="looks clamped serif"
      table="mortals"
      :record="being"
      field="notes"
    />
    <MarkdownText v-for="[label, text] in drives" :key="label" class="clamped" :text="text"
      ><span class="muted strong">{{ `${label} ` }}</span></MarkdownText
    >
    <StoryTies class="clamped" :subject="subject" />
    <div v-if="abilities.length" class="clamped" role="group" aria-label="Abilities">
      <AppPopover v-for="{ name, text, reference } in abilities" :key="name" :label="name">
        <template #trigger>
          <button type="button" class="chip">
            <span class="truncate"><TintedText :text="name" /></span>
          </button>
        </template>
        <p class="eyebrow"><TintedText :text="name" /></p>
        <p v-if="text" class="ability"><StatText :text="text" :label="name" /></p>
        <RouterLink v-if="reference" class="small" :to="routeTo('topics', reference)"
          >Read the rule</RouterLink
        >
      </AppPopover>
    </div>
    <template v-if="more.length" #more>
      <MarkdownText v-for="{ label, text } in more" :key="label" class="clamped" :text="text"
        ><span class="muted strong">{{ `${label} ` }}</span></MarkdownText
      >
    </template>
  </FoldedStory>
</template>

<style scoped>
.story {
  padding: 2px var(--space-1) var(--space-1) calc(10px + var(--slack));
}
.story:not(.more, :has(.clamped)) {
  display: none;
}
.clamped + .clamped {
  margin-top: calc(2px + var(--slack) / 2);
}
.looks {
  font-size: 0.97rem;
  font-style: italic;
  line-height: 1.25;
}
.chip {
  max-width: calc(100% - var(--space-1));
  min-height: 24px;
  margin: 1px var(--space-1) 1px 0;
}
.chip:hover {
  color: var(--accent);
}
.chip:focus-visible {
  outline-offset: -2px;
}
.ability {
  max-width: 320px;
}
</style>
