<script setup lang="ts">
import { xor } from 'es-toolkit'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { runOnceOffered } from '@renderer/core/commands'
import { routeTo } from '@renderer/core/navigation'
import { useLibrary } from '@renderer/core/storage'
import { CheckField, TextField } from '@renderer/core/ui'
import { STARTING_CALENDAR } from '@shared/world/calendar'
import { freshSeed } from '@shared/base/dice'
import { orRefusal } from '@shared/base/errors'
import { edited, emptyCampaign, settingsTable } from '@shared/campaign'
import { BUILT_IN_SYSTEMS } from '@shared/systems'
import { addListedPlaces, readPlaceList } from '@shared/world/maps'
import NameDialog from './NameDialog.vue'
import StartChoice from './StartChoice.vue'
import { STARTS, type StartId } from './starts'

const EXAMPLE = 'Marrow (village): eel traps and shuttered windows\n  The Drowned Chapel (dark)\nGallows Hill'

const library = useLibrary()
const router = useRouter()
const systems = ref(settingsTable.schema.shape.systems.parse(undefined))
const onlyOne = computed(() => systems.value.length === 1)
const explained = ref(systems.value[0])
const start = ref<StartId>('region')
const list = ref('')

const checkList = (text: string): string | undefined => orRefusal(() => readPlaceList(text)).refusal

async function create(name: string): Promise<void> {
  const { command } = STARTS[start.value]
  const places = start.value === 'list' ? readPlaceList(list.value) : []
  const empty = emptyCampaign({
    name,
    systems: [...systems.value],
    calendar: STARTING_CALENDAR,
    seed: freshSeed(),
  })
  const campaign = edited(empty, (draft) => addListedPlaces(draft, places))
  const [firstPlaceId] = campaign.locations.keys()
  await library.add(campaign)
  await router.push(firstPlaceId ? routeTo('locations', firstPlaceId) : '/atlas')
  if (command) await runOnceOffered(command)
}
</script>

<template>
  <NameDialog title="New campaign" action="Create" :width="600" @named="create">
    <div class="stack">
      <span class="muted small" aria-hidden="true">Start from</span>
      <StartChoice v-model="start" />
      <TextField
        v-if="start === 'list'"
        v-model="list"
        class="list"
        multiline
        hide-label
        label="Your places"
        :placeholder="EXAMPLE"
        :hint="STARTS.list.about"
        :check="checkList"
      />
      <p v-else class="muted small" aria-live="polite">{{ STARTS[start].about }}</p>
    </div>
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
.list :deep(textarea) {
  min-height: 76px;
}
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
