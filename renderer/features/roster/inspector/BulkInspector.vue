<script setup lang="ts">
import { Replace } from '@lucide/vue'
import { difference, uniq } from 'es-toolkit'
import { computed } from 'vue'
import { useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, InspectorPanel, PanelSection, TagsField } from '@renderer/core/ui'
import { NOUNS, type Being, type BeingFields, type Spirit, type BeingTable } from '@shared/campaign'
import { isSpirit, type RuleSystem } from '@shared/rules'
import { sheetsOf } from '@shared/systems'
import { compareText, counted } from '@shared/base/text'
import { retagged } from '../edits'
import SharedFields from './SharedFields.vue'

const { beings, table } = defineProps<{ beings: Being[]; table: BeingTable }>()
defineEmits<{ convert: [system: RuleSystem, spirits: Spirit[]] }>()

const store = useCampaign()
const systems = useSystems()

const title = computed(() => counted(beings.length, NOUNS[table]))
const tags = computed(() => uniq(beings.flatMap((being) => being.tags)))
const commonTags = computed(() =>
  tags.value.filter((tag) => beings.every((being) => being.tags.includes(tag))),
)
const otherTags = computed(() => difference(tags.value, commonTags.value).sort(compareText))

const conversions = computed(() =>
  systems.value
    .map((system) => ({
      system,
      lacking: beings
        .filter(isSpirit)
        .filter((spirit) => !spirit.sheets[system.id] && sheetsOf(spirit, store.rules).length > 0),
    }))
    .filter(({ lacking }) => lacking.length > 0),
)

function updateAll(patchOf: (being: Being) => Partial<BeingFields>): void {
  store.edit(`Edit ${title.value}`, (draft) => {
    for (const being of beings) draft.update(table, being.id, patchOf(being))
  })
}

const retag = (before: string[], after: string[]): void =>
  updateAll((being) => ({ tags: retagged(being.tags, before, after) }))
</script>

<template>
  <InspectorPanel label="Selection">
    <PanelSection>
      <div class="row">
        <h2>{{ title }}</h2>
        <slot />
      </div>
      <p class="muted">What you change here changes all of them.</p>
      <SharedFields :beings="beings" @update="(patch) => updateAll(() => patch)">
        <TagsField
          label="Tags on all"
          :model-value="commonTags"
          @update:model-value="retag(commonTags, $event)"
        />
        <TagsField
          v-if="otherTags.length"
          class="some"
          label="Tags on some"
          :model-value="otherTags"
          @update:model-value="retag(otherTags, $event)"
        />
      </SharedFields>
    </PanelSection>
    <PanelSection v-if="conversions.length" title="Add sheets by conversion">
      <div v-for="{ system, lacking } in conversions" :key="system.id" class="row">
        <span class="grow truncate">{{ system.name }}</span>
        <span class="muted small">{{ counted(lacking.length, 'spirit') }}</span>
        <AppButton
          :icon="Replace"
          :label="`Convert to ${system.name}`"
          @click="$emit('convert', system, lacking)"
          >Convert</AppButton
        >
      </div>
    </PanelSection>
  </InspectorPanel>
</template>

<style scoped>
.some :deep(.input) {
  max-height: 10em;
  overflow: auto;
}
</style>
