import { dirname, extname, join } from 'node:path'
import { app, type BrowserWindow, dialog } from 'electron'
import filenamify from 'filenamify'
import type { WindowServices } from '@shared/host'
import { readNamedFile } from './files/named-file'
import { writeWhole } from './files/write'

interface Dialogs extends Pick<WindowServices, 'openFiles' | 'saveFile'> {
  chooseFolder(): Promise<string | null>
}

/** The system's file dialogs. Paths go no further than here. */
export function fileDialogs(parent: () => BrowserWindow): Dialogs {
  // Left to itself, every dialog starts in Downloads.
  let folder: string | undefined
  const lastFolder = (): string => folder ?? app.getPath('documents')

  return {
    async openFiles({ filters, multiple }) {
      const { filePaths } = await dialog.showOpenDialog(parent(), {
        defaultPath: lastFolder(),
        filters: filters.map(({ label, extensions }) => ({ name: label, extensions })),
        properties: multiple ? ['openFile', 'multiSelections'] : ['openFile'],
      })
      if (filePaths[0]) folder = dirname(filePaths[0])
      return Promise.all(filePaths.map(readNamedFile))
    },

    async saveFile({ name, bytes }) {
      const extension = extname(name).slice(1)
      const { canceled, filePath } = await dialog.showSaveDialog(parent(), {
        defaultPath: join(lastFolder(), filenamify(name, { replacement: '-' })),
        filters: extension ? [{ name: `.${extension} file`, extensions: [extension] }] : [],
        properties: ['createDirectory', 'showOverwriteConfirmation'],
      })
      if (canceled) return false
      folder = dirname(filePath)
      await writeWhole(filePath, bytes)
      return true
    },

    async chooseFolder() {
      const { filePaths } = await dialog.showOpenDialog(parent(), {
        properties: ['openDirectory', 'createDirectory'],
      })
      return filePaths[0] ?? null
    },
  }
}
