<script setup lang="ts">
import { ArrowLeft, Gavel, SquarePen, X } from '@lucide/vue'
import { computed, nextTick, onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch } from 'vue'
import { useCommands } from '@renderer/core/commands'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Underway } from '@shared/campaign'
import type { Standing } from '@shared/play'
import { findBeing, type SheetGap } from '@shared/rules'
import LogLines from '../LogLines.vue'
import SheetDialog from '../scene/SheetDialog.vue'
import ChoiceForm from './ChoiceForm.vue'
import EntryForm from './EntryForm.vue'
import { useProcedure } from './procedure-store'
import RollForm from './RollForm.vue'
import RuleLink from './RuleLink.vue'

const { underway, standing } = defineProps<{ underway: Underway; standing: Standing }>()

const store = useCampaign()
const procedure = useProcedure()
const root = useTemplateRef('root')
const opener = document.activeElement

/** This key changes with each question, which gets a fresh form and the focus. */
const question = computed(() =>
  [
    underway.id,
    underway.seed,
    standing.state === 'asking' ? `${standing.replies.length}/${standing.prompt.label}` : standing.state,
  ].join('/'),
)

/** What the procedure lacked when the sheet was opened. */
const gap = shallowRef<SheetGap>()
const filling = computed(() => gap.value && findBeing(store.campaign, gap.value.being.id))

async function carryOn(): Promise<void> {
  gap.value = undefined
  procedure.retry()
  await nextTick()
  focusAnswer()
}

function focusAnswer(): void {
  if (filling.value) return
  const first = root.value?.querySelector<HTMLElement>('[data-first]')
  first?.focus()
  if (first instanceof HTMLInputElement) first.select()
  root.value?.querySelector('.foot')?.scrollIntoView({ block: 'nearest' })
  first?.scrollIntoView({ block: 'nearest' })
}
onMounted(focusAnswer)
watch(question, focusAnswer, { flush: 'post' })
onBeforeUnmount(() => {
  if (opener instanceof HTMLButtonElement && root.value?.contains(document.activeElement))
    opener.focus({ preventScroll: true })
})

useCommands('Table', [
  {
    id: 'table.back',
    label: 'Go back a step',
    shortcuts: ['mod+z'],
    whileTyping: true,
    notInDialogs: true,
    run: procedure.back,
  },
  { id: 'table.cancel', label: 'Cancel the action', shortcuts: ['escape'], run: procedure.cancel },
])
</script>

<template>
  <section
    ref="root"
    class="procedure stack padded line-below"
    aria-label="Under way"
    @keydown.esc.prevent="procedure.cancel"
  >
    <h2><TintedText :text="underway.title" /></h2>
    <template v-if="standing.state === 'asking'">
      <LogLines class="so-far muted line-below" :lines="standing.lines" />
      <h3 v-if="!underway.title.endsWith(standing.prompt.label)">{{ standing.prompt.label }}</h3>
      <RollForm
        v-if="standing.prompt.kind === 'roll'"
        :key="`roll/${question}`"
        :prompt="standing.prompt"
        :after="standing.after"
      />
      <ChoiceForm
        v-else-if="'options' in standing.prompt"
        :key="`choice/${question}`"
        :prompt="standing.prompt"
        :after="standing.after"
      />
      <EntryForm v-else :key="`entry/${question}`" :prompt="standing.prompt" />
    </template>
    <template v-else>
      <p class="notice">{{ standing.reason }}</p>
      <AppButton v-if="standing.state === 'barred'" :icon="Gavel" data-first @click="procedure.overrule"
        >Go ahead anyway</AppButton
      >
      <AppButton v-else-if="standing.lacking" :icon="SquarePen" data-first @click="gap = standing.lacking"
        ><span class="truncate">Open {{ withoutMarks(standing.lacking.being.name) }}’s sheet</span></AppButton
      >
    </template>
    <SheetDialog
      v-if="filling"
      :being="filling"
      :system-id="underway.systemId"
      :wanted-key="gap?.key"
      editing
      @close="carryOn"
    />
    <p v-if="procedure.refusal" class="notice danger" role="alert">{{ procedure.refusal }}</p>
    <div class="foot row wrap gap-0">
      <AppButton
        v-if="underway.replies.length"
        variant="ghost"
        :icon="ArrowLeft"
        title="Ctrl+Z"
        @click="procedure.back"
        >Back</AppButton
      >
      <AppButton variant="ghost" :icon="X" title="Esc" @click="procedure.cancel">Cancel</AppButton>
      <RuleLink class="push-right" :topic="standing.topic" />
    </div>
  </section>
</template>

<style scoped>
.procedure {
  box-shadow: inset 3px 0 var(--accent);
}
h2 {
  font-size: 1.25rem;
}
h3 {
  font: 600 0.875rem / 1.3 var(--font-sans);
}
.so-far {
  padding-bottom: var(--space-2);
}
.foot {
  margin-left: calc(-1 * var(--space-2));
  scroll-margin: var(--space-2);
}
</style>
