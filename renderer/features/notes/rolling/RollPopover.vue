<script setup lang="ts">
import { Check, Dices, NotebookPen, Percent } from '@lucide/vue'
import { computed, ref, shallowRef, watch, type VNodeChild } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppPopover, TintedText } from '@renderer/core/ui'
import { useDice } from '@renderer/features/dice'
import { figure } from '@shared/base/text'
import { newId } from '@shared/campaign'
import { appendToLog } from '@shared/play'
import { logLinesOf, rollOn, type NamedTable, type TableRoll, type Words } from '@shared/world/roll-tables'
import RowChances from './RowChances.vue'

const { named, occasion = '' } = defineProps<{
  named: NamedTable
  /** What the log calls the roll, if not by the table's title. */
  occasion?: string
  side?: 'left' | 'right'
}>()
const emit = defineEmits<{ rolled: [roll: TableRoll] }>()
defineSlots<{ default(): VNodeChild; link(props: { source: string }): VNodeChild }>()
const open = defineModel<boolean>('open', { default: false })

const store = useCampaign()
const dice = useDice()
const made = shallowRef<TableRoll>()
const entryId = ref<string>()
const showsOdds = ref(false)
const isLogged = computed(() => store.campaign.log.has(entryId.value))

function roll(): void {
  made.value = rollOn(named, { campaign: store.campaign, names: store.links().names }, dice.random)
  entryId.value = undefined
  emit('rolled', made.value)
}
watch(open, (isOpen) => isOpen && roll())

function log(roll: TableRoll): void {
  if (isLogged.value) return
  const lines = logLinesOf(roll, store.links().names)
  const id = newId()
  store.edit('Log a roll', (draft) =>
    appendToLog(draft, [{ id, at: draft.campaign.settings.clock, title: occasion || roll.title, lines }]),
  )
  entryId.value = id
}

const tagOf = ({ secret }: Words): string => (secret ? 'mark' : 'span')
</script>

<!-- Rolls on a table when the button in its slot is pressed. -->
<template>
  <AppPopover v-model:open="open" :label="`Roll on ${named.title}`" :side="side" align="start">
    <template #trigger><slot /></template>
    <div v-if="made" class="rolled stack">
      <!-- The buttons come first, so that they take the focus and stay put as results of any length come up. -->
      <div class="row gap-1">
        <p class="eyebrow grow truncate"><TintedText :text="occasion || made.title" /></p>
        <AppButton data-repeat :icon="Dices" @click="roll">Again</AppButton>
        <AppButton
          :icon="isLogged ? Check : NotebookPen"
          :label="isLogged ? 'In the log' : 'Add to the log'"
          :aria-disabled="isLogged"
          @click="log(made)"
        />
        <AppButton :icon="Percent" label="Odds" :pressed="showsOdds" @click="showsOdds = !showsOdds" />
      </div>
      <div class="row align-start gap-3" role="status">
        <strong class="total serif">{{ figure(made.total) }}</strong>
        <div class="grow stack gap-1">
          <p v-for="({ heading, words }, column) in made.cells" :key="column" class="result serif">
            <span v-if="heading && made.cells.length > 1" class="muted">{{ `${heading}: ` }}</span>
            <component
              :is="tagOf(each)"
              v-for="(each, at) in words"
              :key="at"
              :class="{ 'secret-part': each.secret }"
            >
              <slot v-if="each.type === 'link'" name="link" :source="each.text" />
              <template v-else>{{ each.text }}</template>
            </component>
          </p>
          <p v-for="problem in made.problems" :key="problem" class="text-warning">{{ problem }}</p>
        </div>
      </div>
      <p v-if="made.working.length > 1" class="working muted small">{{ made.working.join(' · ') }}</p>
      <RowChances v-if="showsOdds" :table="named.table" :rolled="made.rows" />
    </div>
  </AppPopover>
</template>

<style scoped>
.rolled {
  width: 350px;
  overflow-wrap: anywhere;
}
.total {
  min-width: 32px;
  color: var(--accent);
  font-size: var(--text-xxl);
  font-variant-numeric: lining-nums;
  line-height: 1;
  text-align: center;
}
.result {
  font-size: var(--text-lg);
  font-variant-numeric: lining-nums;
  line-height: 1.3;
  white-space: pre-line;
}
</style>
