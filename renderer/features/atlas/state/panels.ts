import { useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import { z } from 'zod'
import { usePreference } from '@renderer/core/storage'
import { useAtlas } from './atlas'

/**
 * Which panels stand beside the map. A compact window has one, so that the map keeps its room: the
 * lists while nothing is selected, and otherwise the details.
 */
export const usePanels = defineStore('atlas-panels', () => {
  const atlas = useAtlas()
  const compact = useMediaQuery('(max-width: 1200px)')
  const selected = computed(
    () => atlas.location?.id ?? atlas.zone?.id ?? atlas.route?.id ?? atlas.spot?.join(),
  )
  const [listsWhenWide, listsWhenCompact] = [usePreference('atlas.sidebar', z.boolean(), true), ref(true)]

  watch(selected, (selection) => (listsWhenCompact.value = !selection), { immediate: true, flush: 'sync' })

  const lists = computed({
    get: () => (compact.value ? listsWhenCompact : listsWhenWide).value,
    set: (open) => ((compact.value ? listsWhenCompact : listsWhenWide).value = open),
  })

  return {
    compact,
    lists,
    details: computed(() => !(compact.value && lists.value)),
    showLists: () => void (listsWhenCompact.value = true),
    showDetails: () => void (listsWhenCompact.value = false),
  }
})
