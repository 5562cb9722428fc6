import { BookOpen, ChevronRight, Plus } from '@lucide/vue'
import { whenever } from '@vueuse/core'
import { computed, ref, shallowRef, watch, type Component, type Ref } from 'vue'
import { useRouter } from 'vue-router'
import { commandsLoading, enabledCommands, type ListedCommand } from '@renderer/core/commands'
import { routeTo, tableIcon } from '@renderer/core/navigation'
import { useNewNote } from '@renderer/features/notes'
import { referencePages, useSystems } from '@renderer/features/rules'
import { useCampaign } from '@renderer/core/storage'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { bareWords } from '@shared/world/prose'
import type { SearchEntry, SearchMatch } from './finder'
import { detailOf, isSearched, routeOf } from './records'
import { useFinder } from './useFinder'

interface Destination {
  icon: Component
  detail: string
  shortcut?: string
  run(): unknown
}

export type PaletteRow = SearchMatch & Destination

/** A command or a page of the rules. */
type BuiltIn = Destination & { entry: SearchEntry }

interface Search {
  query: Ref<string>
  results: Ref<PaletteRow[]>
  /** Whether `results` are still those of an earlier query. */
  busy: Ref<boolean>
  /** Whether there are records or commands that `results` take no account of yet. */
  partial: Ref<boolean>
  waiting: Ref<number>
  /** Starts afresh, with the commands that are on offer at this moment. */
  begin(): void
}

const ofCommand = ({
  id,
  label,
  aliases,
  group,
  icon = ChevronRight,
  shortcuts,
  run,
}: ListedCommand): BuiltIn => ({
  entry: { key: `command/${id}`, kind: 'command', name: label, aliases, text: '' },
  icon,
  detail: group,
  shortcut: shortcuts?.[0],
  run,
})

const unmatched = (key: string, text: string): SearchMatch => ({
  key,
  name: [{ text, found: false }],
  excerpt: [],
})

export function useSearch(): Search {
  const store = useCampaign()
  const router = useRouter()
  const systems = useSystems()
  const newNote = useNewNote()
  const { finder, waiting, catchUp } = useFinder()
  const query = ref('')
  const results = shallowRef<PaletteRow[]>([])
  const busy = ref(false)
  const commandsMissing = ref(false)
  const partial = computed(() => commandsMissing.value || waiting.value > 0)
  let builtIns = new Map<string, BuiltIn>()
  let outdated = false

  const rulePages = computed(() =>
    referencePages(systems.value, store.rules).map(({ id, title, chapter, text }): BuiltIn => ({
      entry: {
        key: `rule/${id}`,
        kind: 'rule',
        name: title,
        text: `${bareWords(text, () => [])}\n${chapter}`,
      },
      icon: BookOpen,
      detail: `Rules · ${chapter}`,
      run: () => router.push(routeTo('topics', id)),
    })),
  )

  function recordAt(key: string): Destination | undefined {
    const [table = ''] = key.split('/', 1)
    const record = isSearched(table) && store.campaign[table].get(key.slice(table.length + 1))
    if (!record) return undefined
    const detail = detailOf(table, record, store.campaign)
    return { icon: tableIcon(table), detail, run: () => router.push(routeOf(table, record)) }
  }

  async function resultsFor(text: string): Promise<PaletteRow[]> {
    if (!text)
      return [...builtIns.values()]
        .filter(({ entry }) => entry.kind === 'command')
        .sort((a, b) => Number(b.detail === 'Go to') - Number(a.detail === 'Go to'))
        .map((builtIn) => ({ ...builtIn, ...unmatched(builtIn.entry.key, builtIn.entry.name) }))
    const isPartial = partial.value
    const found = (await finder().find(text)).flatMap((match) => {
      const destination = builtIns.get(match.key) ?? recordAt(match.key)
      return destination ? { ...destination, ...match } : []
    })
    if (found.length > 0 || isPartial) return found
    const offer = unmatched('new', `Create the note “${text}”`)
    return [{ ...offer, icon: Plus, detail: 'Nothing matches', run: () => newNote(text) }]
  }

  /** One search at a time, so that fast typing never builds up a queue. */
  async function refresh(): Promise<void> {
    outdated = true
    if (busy.value) return
    busy.value = true
    try {
      while (outdated) {
        outdated = false
        results.value = await resultsFor(query.value.trim())
      }
    } finally {
      busy.value = false
    }
  }

  function offerBuiltIns(): void {
    const commands = enabledCommands().filter(({ id }) => id !== 'search.open')
    const offered = [...commands.map(ofCommand), ...rulePages.value]
    const next = new Map(offered.map((builtIn) => [builtIn.entry.key, builtIn]))
    const withdrawn = [...builtIns.keys()].filter((key) => !next.has(key))
    builtIns = next
    const entries = offered.map(({ entry }) => entry)
    finder().update(entries, withdrawn).catch(showError)
    commandsMissing.value = commandsLoading.value
  }

  function begin(): void {
    offerBuiltIns()
    catchUp().catch(showError)
    query.value = ''
    refresh().catch(showError)
  }

  whenever(() => commandsMissing.value && !commandsLoading.value, offerBuiltIns)
  watch([query, waiting, commandsMissing], () => refresh().catch(showError), { flush: 'sync' })

  return { query, results, busy, partial, waiting, begin }
}
