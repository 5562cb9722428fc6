/** The messages between the preload and the main process. */
export const CHANNELS = {
  exchange: 'host:exchange',
  editText: 'host:edit-text',
  checked: 'host:checked',
  readyToClose: 'host:ready-to-close',
  command: 'window:command',
  filesQueued: 'window:files-queued',
  closing: 'window:closing',
} as const
