<script setup lang="ts">
import { xor } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { useLibrary } from '@renderer/core/storage'
import { CheckField } from '@renderer/core/ui'
import { STARTING_CALENDAR } from '@shared/world/calendar'
import { freshSeed } from '@shared/base/dice'
import { emptyCampaign, settingsTable } from '@shared/campaign'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import NameDialog from './NameDialog.vue'

const library = useLibrary()
const router = useRouter()
const systems = ref(settingsTable.schema.shape.systems.parse(undefined))
const onlyOne = computed(() => systems.value.length === 1)
const explained = ref(systems.value[0])

async function create(name: string): Promise<void> {
  await library.add(
    emptyCampaign({ name, systems: [...systems.value], calendar: STARTING_CALENDAR, seed: freshSeed() }),
  )
  await router.push('/atlas')
}
</script>

<template>
  <NameDialog title="New campaign" action="Create" :width="560" @named="create">
    <fieldset>
      <legend class="muted small">
        The rules that you play by. Under Rules you can change them, or make your own.
      </legend>
      <div class="card">
        <div class="systems">
          <CheckField
            v-for="{ id, name } in BUILT_IN_SYSTEMS"
            :key="id"
            class="serif text-lg"
            :label="name"
            :model-value="systems.includes(id)"
            :disabled="onlyOne && systems.includes(id)"
            @update:model-value="systems = xor(systems, [id])"
            @pointerenter="explained = id"
            @focusin="explained = id"
          />
        </div>
        <div class="summaries muted small" aria-live="polite">
          <p v-for="{ id, name, summary } in BUILT_IN_SYSTEMS" :key="id" :class="{ shown: id === explained }">
            <strong>{{ name }}.</strong> {{ summary }}
          </p>
        </div>
      </div>
    </fieldset>
  </NameDialog>
</template>

<style scoped>
fieldset {
  margin: 0;
  padding: 0;
  border: 0;
}
legend {
  padding: 0 0 3px;
}
.systems {
  display: grid;
  grid-template-columns: repeat(3, auto);
  gap: var(--space-2) var(--space-3);
  padding: var(--space-3);
}
.serif {
  display: flex;
  font-weight: 500;
}
/* They lie on top of each other, so that the dialog is as tall as the longest and never jumps. */
.summaries {
  display: grid;
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--border);
}
.summaries p {
  grid-area: 1 / 1;
}
.summaries p:not(.shown) {
  visibility: hidden;
}
</style>
