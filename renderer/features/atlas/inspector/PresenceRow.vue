<script setup lang="ts">
import { Radar } from '@lucide/vue'
import { upperFirst } from 'es-toolkit'
import { computed } from 'vue'
import { routeTo } from '@renderer/core/navigation'
import { BeingPortrait } from '@renderer/features/roster'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, ExplainedValue, TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { formatDistance, nameOn } from '@shared/world/maps'
import type { Presence } from '@shared/atlas'
import { step } from '@shared/base/explained'
import { veilProfileOf } from '@shared/systems'
import { percent, signed } from '@shared/base/text'
import {
  chanceOfAtLeast,
  MANIFESTATION_LEVELS,
  mayActOnHolyGround,
  profileIn,
  veilOdds,
  type Reading,
} from '@shared/world/veil'
import { useAtlas } from '../state/atlas'

const { presence, reading } = defineProps<{ presence: Presence; reading: Reading }>()

const store = useCampaign()
const atlas = useAtlas()

const tie = computed(() => {
  const { spirit, tie, haunt, reach } = presence
  const name = nameOn(haunt, reading.face)
  if (reach)
    return `From ${name} (${reach.label}, ${formatDistance(reach.metres, atlas.map?.scale?.unit ?? 'km')})`
  const face = spirit.face === 'both' ? '' : `, on the ${spirit.face} face`
  return `Found ${tie === 'haunts' ? 'here' : `at ${name}`}${face}`
})

const moved = computed(
  () => store.campaign.spirits.get(presence.spirit.id)?.locationId !== presence.spirit.locationId,
)

const profile = computed(() => veilProfileOf(presence.spirit, store.rules))
const odds = computed(() => {
  if (!profile.value) return null
  if (reading.holy && !mayActOnHolyGround(presence.spirit, store.rules))
    return { figure: 'Barred', steps: [step('Holy ground bars it', '0%')] }
  const here = profileIn(reading.realm, profile.value)
  const plain = veilOdds(here, reading.value, store.rules)
  const resonant = chanceOfAtLeast(veilOdds(here, reading.value, store.rules, true), 'presence')
  return {
    figure: percent(chanceOfAtLeast(plain, 'presence')),
    steps: [
      step(`On a d20, against DC ${reading.value}`, signed(profile.value.bonus)),
      ...MANIFESTATION_LEVELS.map((level) => step(upperFirst(level), percent(plain[level]))),
      step(`Any of them, with resonance (${signed(profile.value.resonanceBonus)})`, percent(resonant)),
    ],
  }
})

const mapped = computed(() => atlas.shading?.kind === 'odds' && atlas.look.spiritId === presence.spirit.id)
</script>

<template>
  <li class="row">
    <BeingPortrait :being="presence.spirit" :size="30" />
    <div class="grow">
      <RouterLink class="name block serif text-lg truncate" :to="routeTo('spirits', presence.spirit.id)"
        ><TintedText :text="nameOn(presence.spirit, reading.face)"
      /></RouterLink>
      <p class="muted small truncate" :title="withoutMarks(tie)"><TintedText :text="tie" /></p>
      <p v-if="moved && atlas.future !== store.campaign" class="small text-accent">If nobody intervenes</p>
    </div>
    <template v-if="odds">
      <ExplainedValue label="Chance of crossing the Veil here" :steps="odds.steps">{{
        odds.figure
      }}</ExplainedValue>
      <AppButton
        v-if="atlas.map"
        :icon="Radar"
        :label="`Map the odds of ${presence.spirit.name}`"
        :pressed="mapped"
        @click="mapped ? atlas.setLook({ colours: 'veil' }) : atlas.showOdds(presence.spirit.id)"
      />
    </template>
    <span v-else class="muted small">No stats</span>
  </li>
</template>

<style scoped>
.name {
  color: inherit;
  font-weight: 500;
  text-decoration: none;
}
.name:hover {
  color: var(--accent);
}
</style>
