<script setup lang="ts">
import { Lock, Plus, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { AppButton, ReadAloud } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Being } from '@shared/campaign'
import { overruling, type CardPart } from '@shared/play'
import type { Action } from '@shared/rules'
import { useProcedure } from '../procedure/procedure-store'
import type { KeyHints } from './action-keys'
import ActionMenu from './ActionMenu.vue'
import { useScene } from './scene-store'
import StatusLine from './StatusLine.vue'

const { being, part } = defineProps<{ being: Being | null; part: CardPart; keys: KeyHints }>()
defineEmits<{ sheet: [] }>()

const scene = useScene()
const procedure = useProcedure()

const unfolded = computed(() => !being || scene.unfoldedIds.has(being.id))
const figures = computed(() =>
  part.status
    .filter(({ readAloud, folded }) => !readAloud && (unfolded.value || !folded))
    .sort((a, b) => Number(b.urgent ?? 0) - Number(a.urgent ?? 0)),
)
const passages = computed(() => part.status.filter(({ readAloud }) => readAloud))
const common = computed(() => part.actions.filter((action) => action.common))
const others = computed(() => part.actions.filter((action) => !action.common))
const menu = computed(() => ({
  label: common.value.length ? 'More' : being ? 'Actions' : 'Scene actions',
  actions: others.value,
  system: part.system,
}))
const hasHeading = computed(() => scene.systems.length > 1 || part.converted)
/** The spare room in a card's heading takes the menu. */
const menuInHeading = computed(() => being && hasHeading.value)
const heading = computed(() => part.system.name + (part.converted ? ', converted' : ''))
/** With no sheet and nothing to show, the heading also takes the offer of one. */
const offerInHeading = computed(
  () => menuInHeading.value && part.wanted && part.status.length === 0 && !being?.sheets[part.system.id],
)
const hasButtons = computed(
  () =>
    common.value.length ||
    (others.value.length && !menuInHeading.value) ||
    (part.wanted && !offerInHeading.value),
)

const act = (action: Action, quick = false): void => procedure.act(part.system, being, action, quick)
const isUnderway = ({ id }: Action): boolean =>
  procedure.underway?.id === id && procedure.underway.systemId === part.system.id
</script>

<!-- One rule system's figures and actions, for someone or for the whole scene. -->
<template>
  <div class="stack" :class="being ? 'in-card' : 'in-scene'" role="group" :aria-label="part.system.name">
    <div v-if="hasHeading" class="heading row gap-0">
      <p class="grow truncate muted small strong" :title="heading">{{ heading }}</p>
      <AppButton v-if="offerInHeading" :icon="Plus" :label="part.wanted" @click="$emit('sheet')" />
      <ActionMenu v-if="menuInHeading && others.length" v-bind="menu" @act="act" />
    </div>
    <p v-if="part.problem" class="notice">{{ part.problem }}</p>
    <dl v-if="figures.length">
      <StatusLine
        v-for="(status, index) in figures"
        :key="`${index}/${status.label}`"
        :status="status"
        :overrule="(value) => procedure.atOnce(overruling(part.system, being, status, value))"
      />
    </dl>
    <ReadAloud v-for="{ label, value } in passages" :key="label">{{ value }}</ReadAloud>
    <div v-if="hasButtons" class="actions row wrap gap-1">
      <AppButton
        v-for="action in common"
        :key="action.id"
        :class="{ barred: action.barred, underway: isUnderway(action) }"
        :icon="action.barred ? Lock : undefined"
        :title="withoutMarks(action.barred ?? 'Hold Shift to roll at once')"
        :aria-keyshortcuts="keys.get(action)?.live ? keys.get(action)?.key : undefined"
        @click="act(action, $event.shiftKey)"
      >
        <span class="truncate">{{ action.label }}</span>
        <kbd v-if="keys.has(action)" :class="{ idle: !keys.get(action)?.live }" aria-hidden="true">{{
          keys.get(action)?.key.toUpperCase()
        }}</kbd>
      </AppButton>
      <ActionMenu v-if="!menuInHeading && others.length" v-bind="menu" @act="act" />
      <AppButton
        v-if="part.wanted && !offerInHeading"
        variant="ghost"
        :icon="being?.sheets[part.system.id] ? TriangleAlert : Plus"
        @click="$emit('sheet')"
        ><span class="truncate">{{ part.wanted }}</span></AppButton
      >
    </div>
  </div>
</template>

<style scoped>
.in-card {
  gap: 0;
  padding: calc(2px + var(--slack)) calc(10px + var(--slack));
}
.in-card dl {
  display: grid;
  grid-template-columns: auto auto;
  grid-auto-flow: dense;
  column-gap: calc(var(--space-3) + 4 * var(--slack));
}
/* A long line must not set the widths of the columns. */
.in-card .wide {
  contain: inline-size;
}
.in-card .actions {
  margin: calc(2px + var(--slack)) 0 var(--space-1);
}
.heading {
  --control: 24px;
}
.in-card .heading {
  margin-right: -8px;
}
.in-scene {
  flex-flow: row wrap;
  align-items: center;
  column-gap: var(--space-4);
  padding: var(--space-1) 10px;
}
.in-scene dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-5);
}
.actions {
  --control: 26px;
}

.in-scene dl + .actions {
  margin-left: auto;
}
.actions > * {
  padding-inline: 7px;
  max-width: 100%;
}
.actions .barred {
  border-style: dashed;
  color: var(--text-muted);
}
.actions .underway {
  border-color: var(--accent);
  background: var(--selected);
}
kbd {
  margin-right: -4px;
}
.idle {
  visibility: hidden;
}
/* Centres the label over the room kept for a key. */
.actions :has(> .idle) > :deep(*) {
  translate: 10px;
}
</style>
