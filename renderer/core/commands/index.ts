export { offerFiles, pastesFiles, useFileHandler } from './files'
export { allCommands, enabledCommands, runCommand, runShortcut, useCommands, type Command } from './registry'
export { describeShortcut, isTyping, shortcutOf } from './shortcuts'
