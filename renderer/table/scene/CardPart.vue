<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import AppButton from '@renderer/ui/AppButton.vue'
import type { Being } from '@shared/campaign'
import { overruling, type CardPart } from '@shared/play'
import type { Action } from '@shared/rules'
import { useProcedure } from '../procedure/procedure-store'
import ReadAloud from '../ReadAloud.vue'
import type { KeyHints } from './action-keys'
import ActionMenu from './ActionMenu.vue'
import { useScene } from './scene-store'
import StatusLine from './StatusLine.vue'

const { being, part } = defineProps<{ being: Being | null; part: CardPart; keys: KeyHints }>()

const scene = useScene()
const procedure = useProcedure()

const figures = computed(() =>
  part.status
    .filter(({ readAloud }) => !readAloud)
    .sort((a, b) => Number(b.urgent ?? 0) - Number(a.urgent ?? 0)),
)
const passages = computed(() => part.status.filter(({ readAloud }) => readAloud))
const common = computed(() => part.actions.filter((action) => action.common))
const others = computed(() => part.actions.filter((action) => !action.common))

const act = (action: Action, quick = false): void => procedure.act(part.system, being, action, quick)
const isUnderway = ({ id }: Action): boolean =>
  procedure.underway?.id === id && procedure.underway.systemId === part.system.id
</script>

<!-- One rule system's figures and actions, for someone or for the whole scene. -->
<template>
  <div class="stack" :class="being ? 'upright' : 'level'" role="group" :aria-label="part.system.name">
    <p v-if="scene.systems.length > 1" class="eyebrow">{{ part.system.name }}</p>
    <p v-if="part.problem" class="notice">{{ part.problem }}</p>
    <dl v-if="figures.length">
      <StatusLine
        v-for="(status, index) in figures"
        :key="`${index}/${status.label}`"
        :status="status"
        @overrule="procedure.atOnce(overruling(part.system, being, status, $event))"
      />
    </dl>
    <ReadAloud v-for="{ label, value } in passages" :key="label">{{ value }}</ReadAloud>
    <div v-if="part.actions.length" class="actions row wrap">
      <AppButton
        v-for="action in common"
        :key="action.id"
        :class="{ barred: action.barred, underway: isUnderway(action) }"
        :icon="action.barred ? Lock : undefined"
        :title="action.barred ?? 'Hold Shift to roll at once'"
        :aria-keyshortcuts="keys.get(action)?.live ? keys.get(action)?.key : undefined"
        @click="act(action, $event.shiftKey)"
      >
        <span class="truncate">{{ action.label }}</span>
        <kbd v-if="keys.has(action)" :class="{ idle: !keys.get(action)?.live }" aria-hidden="true">{{
          keys.get(action)?.key.toUpperCase()
        }}</kbd>
      </AppButton>
      <ActionMenu
        v-if="others.length"
        :label="common.length ? 'More' : being ? 'Actions' : 'Scene actions'"
        :actions="others"
        :system="part.system"
        @act="act"
      />
    </div>
  </div>
</template>

<style scoped>
.upright {
  padding: var(--space-2) var(--space-3) var(--space-3);
}
.level {
  flex-flow: row wrap;
  align-items: center;
  column-gap: var(--space-4);
  padding: var(--space-2) var(--space-3);
}
.level dl {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-5);
}
.actions {
  --control: 30px;
  gap: 6px;
}

.level dl + .actions {
  margin-left: auto;
}
.actions > * {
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
