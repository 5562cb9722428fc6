import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '@shared/host/bridge'
import { CHANNELS } from './desktop/channels'

let finishWork = async (): Promise<void> => {}

// Listening from the start lets a page that never loaded close without a wait.
ipcRenderer.on(CHANNELS.closing, () => finishWork().finally(() => ipcRenderer.send(CHANNELS.readyToClose)))

// Listeners are never given the event, which would hand ipcRenderer to the page.
contextBridge.exposeInMainWorld('veilkeeper', {
  exchange: (piece) => ipcRenderer.invoke(CHANNELS.exchange, piece),
  editText: (action) => ipcRenderer.send(CHANNELS.editText, action),
  reportCheck: (problem) => ipcRenderer.send(CHANNELS.checked, problem),
  onCommand: (listener) => void ipcRenderer.on(CHANNELS.command, (_event, id: string) => listener(id)),
  onFilesQueued: (listener) => void ipcRenderer.on(CHANNELS.filesQueued, () => listener()),
  onClosing: (listener) => void (finishWork = listener),
} satisfies Bridge)
