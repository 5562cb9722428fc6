<script setup lang="ts">
import { EyeOff, Users } from '@lucide/vue'
import SegmentedControl from '@renderer/core/ui/fields/SegmentedControl.vue'
import { EDITION_NAMES, type Edition } from '@shared/exchange/export'

const EDITIONS = [
  { value: 'gm', label: EDITION_NAMES.gm, icon: EyeOff },
  { value: 'player', label: EDITION_NAMES.player, icon: Users },
] as const

/** A `fixed` edition is the only one that there is. */
defineProps<{ fixed?: boolean }>()
const edition = defineModel<Edition>({ required: true })
</script>

<template>
  <div class="banner row wrap" :class="edition">
    <SegmentedControl v-if="!fixed" v-model="edition" label="Edition" :options="EDITIONS" />
    <p>
      {{
        edition === 'gm'
          ? 'Holds your secrets. Not for players’ eyes.'
          : 'Only what is revealed: no secrets, and no Veil readings.'
      }}
    </p>
  </div>
</template>

<style scoped>
.banner {
  --ink: var(--success);
  gap: var(--space-1) var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-bottom: 2px solid var(--ink);
  background: var(--raised);
  color: var(--ink);
  font-weight: 500;
}
.gm {
  --ink: var(--secret);
}
</style>
