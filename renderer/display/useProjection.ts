import { shallowRef, type Ref } from 'vue'
import {
  CURTAIN,
  DISPLAY_CHANNEL,
  HELLO,
  projectionSchema,
  type Projection,
} from '@shared/players/projection/messages'

/** The latest projection from the GM's window, for as long as this page lives. */
export function useProjection(): Readonly<Ref<Projection>> {
  const projection = shallowRef(CURTAIN)
  const channel = new BroadcastChannel(DISPLAY_CHANNEL)
  channel.onmessage = ({ data }) => {
    if (data !== HELLO) projection.value = projectionSchema.safeParse(data).data ?? CURTAIN
  }
  channel.postMessage(HELLO)
  // The browser frees the lock however this window ends, which tells the GM's window to stop painting.
  navigator.locks
    .request(DISPLAY_CHANNEL, { mode: 'shared' }, () => {
      channel.postMessage(HELLO)
      return new Promise(() => {})
    })
    .catch(console.error)
  return projection
}
