<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { computed } from 'vue'
import { CheckField } from '@renderer/core/ui'
import type { Id } from '@shared/campaign'
import type { ListedFile } from '@shared/exchange/import'

const ROW_HEIGHT = 26
const ROWS_SHOWN = 4

/** Files that the import leaves alone, unless the GM ticks them. */
const { files } = defineProps<{ title: string; hint: string; files: ListedFile[] }>()
const ticked = defineModel<Id[]>({ default: () => [] })

const { list, containerProps, wrapperProps } = useVirtualList(
  computed(() => files),
  { itemHeight: ROW_HEIGHT },
)
const tickedIds = computed(() => new Set(ticked.value))

function tick(some: ListedFile[], on: boolean): void {
  const ids = new Set(some.map(({ id }) => id))
  ticked.value = [...ticked.value.filter((id) => !ids.has(id)), ...(on ? ids : [])]
}
</script>

<template>
  <section class="stack gap-1 rigid" :aria-label="title">
    <div class="row wrap">
      <h3 class="eyebrow rigid">{{ title }}</h3>
      <span class="muted small">{{ hint }}</span>
      <CheckField
        v-if="files.length > 1"
        label="All"
        :model-value="files.every(({ id }) => tickedIds.has(id))"
        @update:model-value="tick(files, $event)"
      />
    </div>
    <div
      v-bind="containerProps"
      class="line-above"
      :style="{ maxHeight: `${ROWS_SHOWN * ROW_HEIGHT + 1}px` }"
    >
      <ul v-bind="wrapperProps" class="plain-list">
        <li v-for="{ data: file } in list" :key="file.id" class="row" :style="{ height: `${ROW_HEIGHT}px` }">
          <CheckField
            class="rigid"
            :label="file.name"
            :model-value="tickedIds.has(file.id)"
            @update:model-value="tick([file], $event)"
          />
          <span class="muted small truncate" :title="file.path">{{ file.path }}</span>
        </li>
      </ul>
    </div>
  </section>
</template>
