<script setup lang="ts">
import { computed, ref } from 'vue'
import { tableIcon } from '@renderer/core/navigation'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, TintedText } from '@renderer/core/ui'
import { addressOf, passageAround, type Target } from '@shared/world/prose'
import { byName, formatNumber } from '@shared/base/text'
import RecordLink from './RecordLink.vue'
import UnlinkedMentions from './UnlinkedMentions.vue'

const [AT_FIRST, MORE] = [6, 50]

const { target } = defineProps<{ target: Target }>()

const store = useCampaign()
const most = ref(AT_FIRST)
// These two keep their identity while the record's own texts are typed in, so the passages are not read again.
const names = computed(() => store.links().names)
const found = computed(() => store.links().backlinks(store.campaign, target))
const backlinks = computed(() => found.value.toSorted((a, b) => byName(a.from, b.from)))
const listed = computed(() =>
  backlinks.value
    .slice(0, most.value)
    .map((backlink) => ({ from: backlink.from, ...passageAround(backlink, names.value) })),
)
</script>

<template>
  <div v-if="backlinks.length" class="backlinks stack">
    <p class="muted small" aria-hidden="true">Linked from</p>
    <ul class="plain-list stack" aria-label="Linked from">
      <li v-for="{ from, text, secret } in listed" :key="addressOf(from)">
        <div class="row">
          <component :is="tableIcon(from.table)" :size="14" class="muted" />
          <RecordLink class="truncate" :target="from"><TintedText :text="from.name" /></RecordLink>
        </div>
        <p class="passage muted small">
          <mark v-if="secret" class="secret-part" title="Secret">{{ text }}</mark>
          <template v-else>{{ text }}</template>
        </p>
      </li>
    </ul>
    <AppButton v-if="backlinks.length > most" variant="ghost" @click="most += MORE">
      Show more of the {{ formatNumber(backlinks.length) }}
    </AppButton>
  </div>
  <UnlinkedMentions :key="addressOf(target)" :target="target" />
</template>

<style scoped>
.backlinks {
  gap: 3px;
}
.passage {
  padding-left: 22px;
}
</style>
