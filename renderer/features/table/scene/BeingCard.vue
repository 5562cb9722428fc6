<script setup lang="ts">
import {
  Copy,
  CopyPlus,
  Ellipsis,
  Hash,
  Link2,
  ScanEye,
  ScrollText,
  SquarePen,
  Tv,
  Users,
  X,
} from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef, watchPostEffect } from 'vue'
import { useRouter } from 'vue-router'
import { NewBondDialog } from '@renderer/features/bonds'
import { routeTo } from '@renderer/core/navigation'
import { PREVIEW_LABEL, previewForPlayers, useSteering } from '@renderer/features/players'
import { BeingPortrait, EndedMark } from '@renderer/features/roster'
import { SourceClues } from '@renderer/features/story'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, AppMenu, TintedText, type MenuItem } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import type { Being } from '@shared/campaign'
import { tableOf, type Card } from '@shared/play'
import { isSpirit, newSheet } from '@shared/rules'
import { cardByline } from '../byline'
import type { KeyHints } from './action-keys'
import CardBonds from './CardBonds.vue'
import CardPart from './CardPart.vue'
import CardStory from './CardStory.vue'
import { useScene } from './scene-store'
import SheetDialog from './SheetDialog.vue'

const { being, card } = defineProps<{ being: Being; card: Card; keys: KeyHints }>()

const store = useCampaign()
const scene = useScene()
const steering = useSteering()
const router = useRouter()
const dialog = ref<'statblock' | 'sheet' | 'bond' | null>(null)
const sheetSystemId = ref('')
const wantedKey = ref<string>()

const root = useTemplateRef('root')

const spirit = computed(() => (isSpirit(being) ? being : null))

const hasFolded = computed(() => card.parts.some(({ status }) => status.some(({ folded }) => folded)))
const toggleFolded = (): unknown => scene.unfoldedIds.delete(being.id) || scene.unfoldedIds.add(being.id)

// Cards are made anew at every edit, and only a change of turn should scroll.
const acting = computed(() => card.acting)
watchPostEffect(() => acting.value && root.value?.scrollIntoView({ block: 'nearest' }))

function openSheet(as: 'statblock' | 'sheet', system = scene.systems[0], key?: string): void {
  wantedKey.value = key
  sheetSystemId.value = system?.id ?? ''
  dialog.value = as
}

/** What opened a dialog may be gone by now, so the card takes the focus. */
async function close(): Promise<void> {
  dialog.value = null
  await nextTick()
  root.value?.focus({ preventScroll: true })
}

/** A spirit's sheet can also be rolled, so the dialog asks how to start it. */
function startSheet({ system, wantedKey }: Card['parts'][number]): void {
  const sheets = { ...being.sheets, [system.id]: newSheet('', {}) }
  if (!isSpirit(being) && !being.sheets[system.id])
    store.edit(`Start the ${system.name} sheet`, (draft) => draft.update('mortals', being.id, { sheets }))
  openSheet('sheet', system, wantedKey)
}

const items = computed((): MenuItem[] => {
  const original = spirit.value
  const own = { table: tableOf(being), id: being.id }
  return [
    { label: 'Statblock', icon: ScrollText, run: () => openSheet('statblock') },
    { label: 'Edit the sheet…', icon: SquarePen, run: () => openSheet('sheet') },
    { label: steering.showLabel(own), icon: Tv, run: () => steering.revealAndShow(own) },
    ...(original
      ? [
          {
            label: PREVIEW_LABEL,
            icon: ScanEye,
            run: () => previewForPlayers({ table: 'spirits', id: original.id }),
          },
          { label: 'Another of these', icon: Copy, run: () => scene.copy(original, 1) },
          { label: 'Three of these', icon: CopyPlus, run: () => scene.copy(original, 2) },
        ]
      : []),
    { label: 'New bond…', icon: Link2, run: () => (dialog.value = 'bond') },
    { label: 'Open in the Roster', icon: Users, run: () => router.push(routeTo(tableOf(being), being.id)) },
  ]
})
</script>

<template>
  <article
    ref="root"
    class="being card stack gap-0"
    tabindex="-1"
    :class="{ chosen: scene.chosenId === being.id, acting: card.acting }"
    :aria-label="being.name"
    :data-being="being.id"
    @focusin="scene.chosenId = being.id"
    @pointerdown="scene.chosenId = being.id"
  >
    <div class="head row">
      <BeingPortrait :being="being" :size="28" />
      <div class="title grow">
        <h2 :title="withoutMarks(being.name)"><TintedText :text="being.name" /></h2>
        <EndedMark v-if="being.ended" :being="being" />
        <p v-else-if="card.acting" class="small text-accent strong">Acts now</p>
        <p v-else class="muted small">{{ cardByline(being, store.rules) }}</p>
      </div>
      <AppButton
        v-if="hasFolded"
        class="numbers"
        :icon="Hash"
        :label="`All of ${being.name}’s numbers`"
        :aria-pressed="scene.unfoldedIds.has(being.id)"
        @click="toggleFolded"
      />
      <AppMenu :items="items" align="end"
        ><AppButton :icon="Ellipsis" :label="`About ${being.name}`"
      /></AppMenu>
      <AppButton
        class="out"
        :icon="X"
        :label="`Send ${being.name} out of the scene`"
        @click="scene.sendOut([being])"
      />
    </div>
    <CardStory :being="being" />
    <CardPart
      v-for="part in card.parts"
      :key="part.system.id"
      class="part"
      :being="being"
      :part="part"
      :keys="keys"
      @sheet="startSheet(part)"
    />
    <SourceClues class="part more" :source="{ table: tableOf(being), id: being.id }" />
    <CardBonds v-if="card.bonds.length" class="part more gap-0" :being="being" :bonds="card.bonds" />
    <SheetDialog
      v-if="dialog === 'statblock' || dialog === 'sheet'"
      :system-id="sheetSystemId"
      :being="being"
      :editing="dialog === 'sheet'"
      :wanted-key="wantedKey"
      @close="close"
    />
    <NewBondDialog v-if="dialog === 'bond'" :being="being" @close="close" />
  </article>
</template>

<style scoped>
.being {
  scroll-margin: var(--space-3);
}
.being:focus-visible {
  outline-offset: -1px;
}
.chosen {
  border-color: color-mix(in srgb, var(--accent) 60%, var(--border));
}
.acting {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}
.head {
  padding: calc(6px + var(--slack)) var(--space-1) 0 calc(10px + var(--slack));
}
.title {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: var(--space-2);
}
h2 {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  font-size: 1.125rem;
}
.numbers {
  margin-inline: calc(-1 * var(--space-2));
}
.out {
  margin-left: calc(-1 * var(--space-2));
}

.part + .part {
  border-top: 1px solid var(--border);
}
.more {
  padding: calc(4px + var(--slack)) calc(10px + var(--slack));
}
</style>
