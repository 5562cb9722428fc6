import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, type ComputedRef, type Ref } from 'vue'

interface VirtualRows<Item> {
  /** The rows in sight, and a few on either side. `start` is in pixels from the top of the list. */
  rows: ComputedRef<{ item: Item; index: number; start: number }[]>
  /** The whole list's height, as a CSS length. */
  height: ComputedRef<string>
  scrollTo(index: number): void
}

/** For a long list whose rows are all of one height. Reka's tree and listbox take 2 to 4 times as long a frame. */
export function useVirtualRows<Item>(
  scroller: Readonly<Ref<HTMLElement | null>>,
  items: () => readonly Item[],
  rowHeight: number,
): VirtualRows<Item> {
  const virtualizer = useVirtualizer(
    computed(() => ({
      count: items().length,
      getScrollElement: () => scroller.value,
      estimateSize: () => rowHeight,
      overscan: 6,
    })),
  )
  return {
    rows: computed(() =>
      virtualizer.value.getVirtualItems().flatMap(({ index, start }) => {
        const item = items()[index]
        return item === undefined ? [] : [{ item, index, start }]
      }),
    ),
    height: computed(() => `${virtualizer.value.getTotalSize()}px`),
    scrollTo: (index) => virtualizer.value.scrollToIndex(index),
  }
}
