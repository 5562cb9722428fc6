<script setup lang="ts">
import { Link, TextSearch } from '@lucide/vue'
import { isEqual, sumBy } from 'es-toolkit'
import { computed, nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { tableIcon } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, TintedText } from '@renderer/core/ui'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { byName, counted, formatNumber } from '@shared/base/text'
import { addressOf, bareWords, targetsOf, type Target } from '@shared/world/prose'
import { mentionFinder, withMentionsLinked, type Mentions } from '@shared/world/prose/mentions'
import RecordLink from './RecordLink.vue'

const [AT_FIRST, MORE, EITHER_SIDE] = [6, 50, 60]

const { target } = defineProps<{ target: Target }>()

const store = useCampaign()
const heading = useTemplateRef('heading')
const most = ref(AT_FIRST)
const find = shallowRef<ReturnType<typeof mentionFinder> | null>(null)
const found = computed(() => find.value?.(store.campaign).sort((a, b) => byName(a.from, b.from)) ?? [])
const countOf = (mentions: Mentions[]): number => sumBy(mentions, ({ ranges }) => ranges.length)
const total = computed(() => countOf(found.value))

// A search is for the names that the record had then.
watch(
  () => targetsOf(target.table, store.campaign[target.table].get(target.id) ?? target),
  (now, before) => isEqual(now, before) || (find.value = null),
)

const wordsOf = (text: string): string => bareWords(text, store.links().names)

function wordsBefore(text: string, at: number): string {
  const words = wordsOf(text.slice(text.lastIndexOf('\n', at) + 1, at))
  return words.length > EITHER_SIDE ? words.slice(-EITHER_SIDE).replace(/^\S* ?/, '…') : words
}

function wordsAfter(text: string, at: number): string {
  const words = wordsOf(text.slice(at).split('\n', 1).join(''))
  return words.length > EITHER_SIDE ? words.slice(0, EITHER_SIDE).replace(/ ?\S*$/, '…') : words
}

const listed = computed(() =>
  found.value
    .flatMap((each) => each.ranges.map((range) => ({ each, range })))
    .slice(0, most.value)
    .map(({ each, range: { from, to } }) => ({
      key: `${addressOf(each.from)}/${each.field}/${from}`,
      mention: { ...each, ranges: [{ from, to }] },
      before: wordsBefore(each.text, from),
      name: each.text.slice(from, to),
      after: wordsAfter(each.text, to),
    })),
)

/** The button that was pressed goes, so the heading takes the focus. */
const keepFocus = (): Promise<void> => nextTick(() => heading.value?.focus({ preventScroll: true }))

async function search(): Promise<void> {
  find.value = mentionFinder(store.campaign, target)
  await keepFocus()
}

async function link(mentions: Mentions[]): Promise<void> {
  const what = counted(countOf(mentions), 'mention')
  const done = store.edit(`Link ${what}`, (draft) =>
    mentions.map((each) =>
      draft.update(each.from.table, each.from.id, {
        [each.field]: withMentionsLinked(each, target, store.links().names),
      }),
    ),
  )
  if (done) showToast({ message: `Linked ${what} of ${target.name}.`, action: store.undoAction() })
  await keepFocus()
}
</script>

<template>
  <AppButton v-if="!find" class="find self-start" variant="ghost" :icon="TextSearch" @click="search">
    Find unlinked mentions
  </AppButton>
  <div v-else class="stack gap-1">
    <div class="row">
      <p ref="heading" class="heading grow muted small" tabindex="-1">
        {{ total ? counted(total, 'unlinked mention') : 'Nothing mentions it without a link.' }}
      </p>
      <AppButton v-if="total > 1" @click="link(found)">Link all</AppButton>
    </div>
    <ul v-if="total" class="plain-list stack" aria-label="Unlinked mentions">
      <li v-for="{ key, mention, before, name, after } in listed" :key="key" class="row align-start">
        <div class="grow">
          <div class="row">
            <component :is="tableIcon(mention.from.table)" :size="14" class="muted" />
            <RecordLink class="truncate" :target="mention.from"
              ><TintedText :text="mention.from.name"
            /></RecordLink>
          </div>
          <p class="passage muted small">
            {{ before }}<strong>{{ name }}</strong
            >{{ after }}
          </p>
        </div>
        <AppButton
          :icon="Link"
          :label="`Link this mention in ${mention.from.name}`"
          @click="link([mention])"
        />
      </li>
    </ul>
    <AppButton v-if="total > most" variant="ghost" @click="most += MORE">
      Show more of the {{ formatNumber(total) }}
    </AppButton>
  </div>
</template>

<style scoped>
.button.find {
  margin-left: -10px;
}
.heading {
  outline: none;
}
.passage {
  padding-left: 22px;
}
strong {
  color: var(--text);
  font-weight: 500;
}
</style>
