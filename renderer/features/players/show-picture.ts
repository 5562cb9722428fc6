import { useCampaign } from '@renderer/core/storage'
import { showToast } from '@renderer/core/ui/overlays/toasts'
import { describeRecord, type ImageRef } from '@shared/campaign'
import { holderOfPicture } from '@shared/players/projection'
import { useSteering } from './steering-store'

/** Puts a picture on the display by itself. Revealing its record gives players more than that, so the GM is asked. */
export function showPicture(image: ImageRef): void {
  const [store, steering] = [useCampaign(), useSteering()]
  const holder = holderOfPicture(store.campaign, image)
  const record = holder && store.campaign[holder.table].get(holder.id)
  if (!record) return void showToast({ message: 'This picture is in no text that players can be shown.' })
  const show = (): void => steering.revealAndShow(holder, image)
  if (record.revealed) {
    show()
    const action = store.offer(
      'Take it off',
      steering.dismiss,
      () => steering.now.handout?.picture === image.hash,
    )
    return void showToast({ message: 'The picture is on the player display.', action })
  }
  showToast({
    message: `This picture is in ${describeRecord(holder.table, record)}, which is not revealed.`,
    action: store.offer('Reveal and show', show),
  })
}
