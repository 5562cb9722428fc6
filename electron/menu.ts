import { type BrowserWindow, Menu, type MenuItemConstructorOptions as Item, type WebContents } from 'electron'
import { CHANNELS } from './desktop/channels'

const VIEWS = {
  atlas: 'Atlas',
  veil: 'Readings',
  calendar: 'Calendar',
  roster: 'Roster',
  story: 'Story',
  table: 'Table',
  players: 'Players',
  notes: 'Notes',
  rules: 'Rules',
  backups: 'Backups',
}
const LINE: Item = { type: 'separator' }
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }]

/** Replaces the default menu, whose Reload would drop the undo history. Items run the window's commands by id. */
export function installMenu(window: BrowserWindow, { devTools }: { devTools: boolean }): void {
  const command = (label: string, id: string, accelerator?: string): Item => ({
    label,
    id,
    accelerator,
    // On macOS the menu serves the player display too, and an Undo from there would go unseen.
    click: (_item, focused = window) => focused === window && window.webContents.send(CHANNELS.command, id),
  })
  const mac = process.platform === 'darwin'
  const only = (condition: boolean, item: Item): Item[] => (condition ? [item] : [])

  const template: Item[] = [
    ...only(mac, { role: 'appMenu' }),
    {
      label: '&File',
      submenu: [
        command('New Campaign…', 'campaign.new', 'CmdOrCtrl+N'),
        command('Open Campaign File…', 'campaign.open', 'CmdOrCtrl+O'),
        LINE,
        command('Import…', 'file.import'),
        command('Export Campaign…', 'campaign.export'),
        command('Export Statblocks…', 'export.statblocks'),
        command('Export Campaign Book…', 'export.book'),
        command('Export Prep Packet…', 'export.packet'),
        command('Export Obsidian Vault…', 'export.vault'),
        LINE,
        { role: mac ? 'close' : 'quit' },
      ],
    },
    {
      label: '&Edit',
      submenu: [
        // The undo role would reach only a text field's history.
        command('Undo', 'edit.undo', 'CmdOrCtrl+Z'),
        command('Redo', 'edit.redo', 'Shift+CmdOrCtrl+Z'),
        LINE,
        ...CLIPBOARD,
        LINE,
        command('Search…', 'search.open', 'CmdOrCtrl+K'),
      ],
    },
    {
      label: '&View',
      submenu: [
        ...Object.entries(VIEWS).map(([id, label]) => command(label, `go.${id}`)),
        LINE,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        ...only(devTools, { role: 'toggleDevTools' }),
      ],
    },
    ...only(mac, { role: 'windowMenu' }),
    {
      role: 'help',
      submenu: [command('Keyboard Shortcuts', 'help.shortcuts'), ...only(!mac, { role: 'about' })],
    },
  ]
  Menu.setApplicationMenu(Menu.buildFromTemplate(template))
}

/** Electron has no right-click menu of its own. */
export function offerTextMenu(contents: WebContents): void {
  contents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup()
  })
}
