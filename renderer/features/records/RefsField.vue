<script setup lang="ts" generic="T extends LinkedTable">
import { X } from '@lucide/vue'
import { ref, nextTick, useTemplateRef } from 'vue'
import { AppButton } from '@renderer/core/ui'
import { useCampaign } from '@renderer/core/storage'
import type { RefTo } from '@shared/campaign'
import { addressOf, type LinkedTable } from '@shared/world/prose'
import RefLink from './RefLink.vue'
import RefPicker from './RefPicker.vue'

defineProps<{ label: string; tables: readonly T[]; placeholder: string }>()
const refs = defineModel<RefTo<T>[]>({ required: true })

const store = useCampaign()
const root = useTemplateRef('root')
/** The picker is made afresh after each choice, so that it is empty for the next. */
const round = ref(0)

const nameOf = ({ table, id }: RefTo<LinkedTable>): string => store.campaign[table].get(id)?.name ?? ''

async function change(next: RefTo<T>[]): Promise<void> {
  refs.value = next
  round.value++
  await nextTick()
  root.value?.querySelector('input')?.focus()
}
</script>

<!-- A list of records from any of several tables, to add to and take from. -->
<template>
  <div ref="root" class="stack gap-1" role="group" :aria-label="label">
    <RefPicker
      :key="round"
      :label="label"
      :tables="tables"
      :except="refs"
      :placeholder="placeholder"
      @update:model-value="$event && change([...refs, $event])"
    />
    <div v-for="each in refs" :key="addressOf(each)" class="row">
      <RefLink :to="each" />
      <AppButton
        class="push-right"
        :icon="X"
        :label="`Remove ${nameOf(each)}`"
        @click="change(refs.filter((other) => other !== each))"
      />
    </div>
  </div>
</template>
