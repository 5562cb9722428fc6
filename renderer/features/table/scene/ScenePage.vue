<script setup lang="ts">
import { Drama, Sparkles, UserPlus } from '@lucide/vue'
import { partition } from 'es-toolkit'
import { computed, useTemplateRef, watch } from 'vue'
import { runCommand, useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, EmptyState } from '@renderer/core/ui'
import { AttachedRolls } from '@renderer/features/notes'
import { cardsFor, scenePlace, titled } from '@shared/play'
import { sceneSite } from '@shared/world/veil'
import { holdersAt } from '@shared/world/roll-tables'
import { useProcedure } from '../procedure/procedure-store'
import { keyedActions, keyHints } from './action-keys'
import BeingCard from './BeingCard.vue'
import CardPart from './CardPart.vue'
import LapsedOffers from './LapsedOffers.vue'
import NearbyBeings from './NearbyBeings.vue'
import PlaceStory from './PlaceStory.vue'
import { useScene } from './scene-store'
import SceneBar from './SceneBar.vue'
import TurnOrder from './TurnOrder.vue'

const store = useCampaign()
const scene = useScene()
const procedure = useProcedure()

const root = useTemplateRef('root')

const location = computed(() => store.campaign.locations.get(store.campaign.settings.scene.locationId))
const holders = computed(() => holdersAt(sceneSite(store.campaign)))
const cards = computed(() => cardsFor(store.campaign, scene.systems))
const keyed = computed(() => keyedActions(cards.value, scene.chosenId))
const keys = computed(() => keyHints(keyed.value))

const sceneParts = computed(() => {
  const [fighting, others] = partition(cards.value[0]?.parts ?? [], ({ combatants }) => combatants.length > 0)
  return { fighting, others }
})
const present = computed(() => cards.value.flatMap((card) => (card.being ? { being: card.being, card } : [])))

const showCard = (id: string): void =>
  root.value?.querySelector<HTMLElement>(`[data-being="${CSS.escape(id)}"]`)?.focus()

// An action's button may be gone once it is done. The focus then goes to a card, not to the top of the window.
watch(
  [() => procedure.result, () => procedure.underway],
  () => {
    if (document.activeElement !== document.body || procedure.underway) return
    const card = ['.acting', '.chosen']
      .map((each) => root.value?.querySelector<HTMLElement>(each))
      .find(Boolean)
    card?.focus({ preventScroll: true })
  },
  { flush: 'post' },
)

useCommands('Actions in this scene', () =>
  keyed.value.flatMap(({ key, system, being, action }) =>
    [false, true].map((quick) => ({
      id: `table.${quick ? 'roll' : 'act'}-${key}`,
      label: titled(being, action.label) + (quick ? ', rolling at once' : ''),
      shortcuts: [quick ? `shift+${key}` : key],
      enabled: () => !procedure.underway,
      run: () => procedure.act(system, being, action, quick),
    })),
  ),
)
</script>

<template>
  <SceneBar />
  <LapsedOffers />
  <section v-if="sceneParts.fighting.length" class="combat line-below scrolls rigid" aria-label="Combat">
    <template v-for="part in sceneParts.fighting" :key="part.system.id">
      <CardPart :being="null" :part="part" :keys="keys" />
      <TurnOrder :combatants="part.combatants" @show="showCard" />
    </template>
  </section>
  <div ref="root" class="scene stack scrolls">
    <PlaceStory v-if="location" :key="location.id" :location="location" />
    <AttachedRolls :holders="holders" :place-name="scenePlace(store.campaign).name" />
    <NearbyBeings />
    <section v-if="sceneParts.others.length" class="whole" aria-label="The scene">
      <CardPart
        v-for="part in sceneParts.others"
        :key="part.system.id"
        class="card"
        :being="null"
        :part="part"
        :keys="keys"
      />
    </section>
    <div v-if="present.length" class="cards">
      <BeingCard
        v-for="{ being, card } in present"
        :key="being.id"
        :being="being"
        :card="card"
        :keys="keys"
      />
      <div v-if="store.campaign.mortals.size === 0" class="vacant stack">
        <p class="muted">
          Spirits need someone to haunt. Add a mortal to the Roster, then bring them in here.
        </p>
        <AppButton :icon="UserPlus" @click="runCommand('mortal.new')">New mortal</AppButton>
      </div>
    </div>
    <EmptyState
      v-else
      :icon="Drama"
      title="Nobody is here yet"
      text="Choose a place and add who is present. Each of them gets a card, with their figures and all that they can do."
    >
      <AppButton variant="primary" :icon="Sparkles" @click="runCommand('table.encounter')"
        >Suggest a spirit</AppButton
      >
      <AppButton :icon="UserPlus" @click="runCommand('mortal.new')">New mortal</AppButton>
    </EmptyState>
  </div>
</template>

<style scoped>
.scene {
  position: relative;
  flex: 1;
  padding: var(--space-2) var(--space-3) var(--space-6);
}
.combat {
  max-height: 30vh;
  padding: 0 6px;
  background: var(--surface);
}
@media (height < 560px) {
  .combat {
    max-height: 52px;
  }
}
.whole {
  display: grid;
  gap: var(--space-2);
}
.cards {
  --slack: 0px;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(278px, 1fr));
  gap: var(--space-2);
}
/* Cards are packed tight, so that a party and its foes fit a small window. A large one lets them breathe. */
@media (width >= 1300px) and (height >= 800px) {
  .scene {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-6);
  }
  .cards {
    --slack: 6px;
    grid-template-columns: repeat(auto-fill, minmax(380px, 1fr));
    gap: var(--space-3);
  }
}
.vacant {
  align-items: center;
  justify-content: center;
  padding: var(--space-5);
  border: 1px dashed var(--border-strong);
  border-radius: var(--radius-lg);
  text-align: center;
}
</style>
