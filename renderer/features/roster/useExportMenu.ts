import { computed, type ComputedRef, type Ref } from 'vue'
import { useCampaign, useLibrary } from '@renderer/core/storage'
import type { MenuItem } from '@renderer/core/ui'
import { copyToCampaign } from '@renderer/features/campaigns'
import { openExport } from '@renderer/features/exporting'
import { NOUNS, type Being, type BeingTable, type Id } from '@shared/campaign'
import { counted, formatNumber } from '@shared/base/text'

type Beings = Readonly<Ref<Being[]>>

const idsOf = (beings: Being[]): Id[] => beings.map(({ id }) => id)

/** The ways out of the roster: statblocks, a pack, and the other campaigns. */
export function useExportMenu(
  table: Readonly<Ref<BeingTable>>,
  selected: Beings,
  shown: Beings,
  all: Beings,
): ComputedRef<MenuItem[]> {
  const store = useCampaign()
  const library = useLibrary()

  const statblocks = (): MenuItem[] =>
    Object.entries({
      'The selection': selected.value,
      ...(shown.value.length < all.value.length && { 'Those shown': shown.value }),
      'The whole roster': all.value,
    }).map(([label, beings]) => ({
      label,
      hint: formatNumber(beings.length),
      disabled: beings.length === 0,
      run: () => openExport({ table: table.value, beingIds: idsOf(beings) }),
    }))

  function copies(): MenuItem[] {
    const beingIds = idsOf(selected.value.length > 0 ? selected.value : shown.value)
    if (beingIds.length === 0) return []
    const those = counted(beingIds.length, NOUNS[table.value])
    const campaigns = library.campaigns
      .filter(({ id }) => id !== store.id)
      .map(({ id, name }) => ({ label: name, run: () => copyToCampaign(id, { [table.value]: beingIds }) }))
    return [
      'separator',
      ...(campaigns.length > 0 ? [{ label: `Copy ${those} to`, items: campaigns }] : []),
      {
        label: `Share ${those} as a pack…`,
        run: () => openExport({ subject: 'pack', table: table.value, beingIds }),
      },
    ]
  }

  return computed(() => [...statblocks(), ...copies()])
}
