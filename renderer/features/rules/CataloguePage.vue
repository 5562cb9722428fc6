<script setup lang="ts">
import { Dices, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton } from '@renderer/core/ui'
import type { Draft, Homebrew } from '@shared/campaign'
import { freshSeed, seeded } from '@shared/base/dice'
import type { Catalogue } from '@shared/rules'
import CatalogueEntry from './CatalogueEntry.vue'
import { copyEntry, newEntryName } from './edits'

const { catalogue } = defineProps<{ catalogue: Catalogue; currentId?: string }>()
const emit = defineEmits<{ open: [entryId: string] }>()

const store = useCampaign()
const entries = computed(() =>
  catalogue.entries(store.rules).toSorted((a, b) => Number(b.homebrew) - Number(a.homebrew)),
)

function add(make: (draft: Draft) => Homebrew): void {
  const added = store.edit(`Add ${catalogue.noun}`, make)
  if (added) emit('open', added.id)
}

const addNew = (rolled?: Partial<Homebrew>): void =>
  add((draft) => draft.put('homebrew', { catalogue: catalogue.id, name: newEntryName(catalogue), ...rolled }))
</script>

<template>
  <div class="row wrap">
    <AppButton :icon="Plus" @click="addNew()">New {{ catalogue.noun }}</AppButton>
    <AppButton
      v-if="catalogue.generate"
      :icon="Dices"
      @click="addNew(catalogue.generate(seeded(freshSeed()), store.rules))"
    >
      Generate {{ catalogue.noun }}
    </AppButton>
    <span class="muted">Your own entries are kept with this campaign.</span>
  </div>
  <ul class="plain-list" :aria-label="catalogue.title">
    <CatalogueEntry
      v-for="entry in entries"
      :key="entry.id"
      :entry="entry"
      :form="catalogue.form(store.rules, entry)"
      :current="entry.id === currentId"
      @edit="emit('open', entry.id)"
      @copy="add((draft) => copyEntry(draft, catalogue, entry))"
    />
  </ul>
</template>
