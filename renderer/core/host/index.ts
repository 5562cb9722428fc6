import type { Host } from '@shared/host'
import { type Bridge, bridgeTransport } from '@shared/host/bridge'
import { hostOver } from '@shared/host/messages'
import { browserHost } from './browser'
import { finishWork } from './closing'

export { beforeClosing } from './closing'

/** Present on Electron only. */
export const bridge = (window as { veilkeeper?: Bridge }).veilkeeper

export const host: Host = bridge ? hostOver(bridgeTransport(bridge.exchange)) : browserHost()

bridge?.onClosing(finishWork)
document.addEventListener('visibilitychange', () => {
  if (document.hidden) finishWork()
})
