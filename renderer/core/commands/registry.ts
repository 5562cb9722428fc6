import { until } from '@vueuse/core'
import {
  computed,
  onScopeDispose,
  shallowReactive,
  toValue,
  type Component,
  type MaybeRefOrGetter,
} from 'vue'
import { isTyping } from '@renderer/core/ui/focus'
import { cannotBeTyped, isChoosing, shortcutOf } from './shortcuts'
import { hasTextToUndo } from './text-undo'

/** Something the GM can do from the keyboard, the search box or a native menu. */
export interface Command {
  /** `feature.verb`. While two share an id or a shortcut, the one registered later wins. */
  id: string
  label: string
  /** Other words that the search box finds it by. */
  aliases?: string
  icon?: Component
  /** In lower case, with modifiers in the order `mod+alt+shift+z`. */
  shortcuts?: string[]
  /** The shortcut also works in text fields. */
  whileTyping?: boolean
  /** The command acts on something that an open dialog would be covering. */
  notInDialogs?: boolean
  /** The shortcut works only with the focus in something that matches this selector. */
  within?: string
  enabled?(): boolean
  run(): unknown
}

export interface ListedCommand extends Command {
  /** The heading that it is listed under. */
  group: string
}

const sources = shallowReactive(new Set<() => ListedCommand[]>())

const registered = computed(() => [...sources].flatMap((source) => source()))

const isEnabled = (command: Command): boolean => command.enabled?.() ?? true

/** Offers commands under one heading, for as long as the calling component lives. */
export function useCommands(group: string, commands: MaybeRefOrGetter<Command[]>): void {
  const source = (): ListedCommand[] => toValue(commands).map((command) => ({ ...command, group }))
  sources.add(source)
  onScopeDispose(() => sources.delete(source))
}

const loads = shallowReactive(new Set<Promise<unknown>>())

/** Whether some commands are yet to be offered, because their code is on its way. */
export const commandsLoading = computed(() => loads.size > 0)

/** Loads code that offers commands as soon as it arrives, so that the search box knows to wait for them. */
export function loadCommands<T>(loading: Promise<T>): Promise<T> {
  loads.add(loading)
  // A task later, what awaited the code has been mounted.
  return loading.finally(() => setTimeout(() => loads.delete(loading)))
}

const distinct = (commands: ListedCommand[]): ListedCommand[] => [
  ...new Map(commands.map((command) => [command.id, command])).values(),
]

export const allCommands = (): ListedCommand[] => distinct(registered.value)

export const enabledCommands = (): ListedCommand[] => distinct(registered.value.filter(isEnabled))

export const runCommand = (id: string): unknown =>
  registered.value.findLast((command) => command.id === id && isEnabled(command))?.run()

/** For a command whose part of the window may still be loading. */
export async function runOnceOffered(id: string): Promise<void> {
  await until(registered).toMatch((commands) => commands.some((command) => command.id === id))
  await runCommand(id)
}

export function runShortcut(event: KeyboardEvent): void {
  if (event.defaultPrevented || !event.key) return
  const shortcut = shortcutOf(event)
  const plainKey = !/^(mod|alt)\+/.test(shortcut)
  const target = event.target instanceof Element ? event.target : null
  const inDialog = target?.closest('[role=dialog], [role=menu]')
  // Dialogs and menus have their own uses for plain keys.
  if (plainKey && inDialog) return
  const isForText = /^mod\+(z|shift\+z|y)$/.test(shortcut) ? hasTextToUndo(target) : isTyping(target)
  const typing = (isForText && !cannotBeTyped(event)) || (plainKey && isChoosing(target))
  const command = registered.value.findLast(
    (candidate) =>
      candidate.shortcuts?.includes(shortcut) &&
      (candidate.whileTyping || !typing) &&
      !(candidate.notInDialogs && inDialog) &&
      (!candidate.within || target?.closest(candidate.within)) &&
      isEnabled(candidate),
  )
  if (!command) return
  event.preventDefault()
  command.run()
}
