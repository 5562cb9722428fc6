<script setup lang="ts">
import { ListPlus, Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { TablePicker } from '@renderer/features/notes'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppPopover, CheckField, SelectField } from '@renderer/core/ui'
import { LIST_IDS, type Settings } from '@shared/campaign'
import { LIST_LABELS, ownListProblem } from '@shared/systems/generate'

type OwnList = Settings['generator']['ownLists'][number]

const LISTS = LIST_IDS.map((value) => ({ value, label: LIST_LABELS[value] }))

const store = useCampaign()
const lists = computed(() => store.campaign.settings.generator.ownLists)

function save(ownLists: OwnList[]): void {
  store.edit('Change the generator’s lists', (draft) =>
    draft.updateSettings({ generator: { ...draft.campaign.settings.generator, ownLists } }),
  )
}

const change = (index: number, own: OwnList): void => save(lists.value.with(index, own))
const problemWith = ({ list, link }: OwnList): string | undefined =>
  link && ownListProblem(list, link, { campaign: store.campaign, names: store.links().names })
</script>

<!-- Which of the GM's rollable tables the generator draws on. -->
<template>
  <AppPopover label="Your own lists" side="top" align="start">
    <template #trigger>
      <AppButton variant="ghost" :icon="ListPlus"
        >Your own lists{{ lists.length ? ` (${lists.length})` : '' }}</AppButton
      >
    </template>
    <div class="lists stack">
      <p class="muted small">
        A table or list in one of your notes can give half of the results, or all of them.
      </p>
      <div
        v-for="(own, index) in lists"
        :key="index"
        class="card stack padded"
        role="group"
        :aria-label="LIST_LABELS[own.list]"
      >
        <div class="row">
          <SelectField
            class="grow"
            label="List"
            hide-label
            :options="LISTS"
            :model-value="own.list"
            @update:model-value="change(index, { ...own, list: $event })"
          />
          <AppButton :icon="X" label="Stop using this table" @click="save(lists.toSpliced(index, 1))" />
        </div>
        <TablePicker
          label="Note"
          :model-value="own.link"
          @update:model-value="change(index, { ...own, link: $event })"
        />
        <p v-if="problemWith(own)" class="notice danger small">{{ problemWith(own) }}</p>
        <CheckField
          label="Replace the built-in list"
          :model-value="own.replaces"
          @update:model-value="change(index, { ...own, replaces: $event })"
        />
      </div>
      <AppButton
        class="self-start"
        :icon="Plus"
        @click="save([...lists, { list: 'name', link: '', replaces: false }])"
        >Use a table</AppButton
      >
    </div>
  </AppPopover>
</template>

<style scoped>
.lists {
  width: 300px;
}
</style>
