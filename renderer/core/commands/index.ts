export { offerFiles, pastesFiles, useFileHandler } from './files'
export {
  allCommands,
  commandsLoading,
  enabledCommands,
  loadCommands,
  runCommand,
  runOnceOffered,
  runShortcut,
  useCommands,
} from './registry'
export type { Command, ListedCommand } from './registry'
export { describeShortcut, shortcutOf } from './shortcuts'
export { hasTextToUndo, useTextUndo } from './text-undo'
