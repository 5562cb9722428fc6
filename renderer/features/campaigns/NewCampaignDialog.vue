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
      <legend class="muted small">The rules that you play by. You can change them later, under Rules.</legend>
      <div class="card">
        <div v-for="{ id, name, summary } in BUILT_IN_SYSTEMS" :key="id" class="system">
          <CheckField
            class="serif text-lg"
            :label="name"
            :model-value="systems.includes(id)"
            :disabled="onlyOne && systems.includes(id)"
            @update:model-value="systems = xor(systems, [id])"
          />
          <p class="muted small">{{ summary }}</p>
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
.system {
  padding: 6px var(--space-3) var(--space-2);
}
.system + .system {
  border-top: 1px solid var(--border);
}
.serif {
  display: flex;
  font-weight: 500;
}
p {
  padding-left: 21px;
}
</style>
