export { offerFiles, pastesFiles, useFileHandler } from './files'
export { allCommands, enabledCommands, runCommand, runShortcut, useCommands } from './registry'
export type { Command, ListedCommand } from './registry'
export { describeShortcut, isTyping, shortcutOf } from './shortcuts'
