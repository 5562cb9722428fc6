import { storeImage } from '@renderer/core/images'
import { useCampaign } from '@renderer/core/storage'
import { asGesture } from '@renderer/core/ui/gesture'
import { showError } from '@renderer/core/ui/overlays/toasts'
import { addPicture, type ImageRef } from '@shared/campaign'

/**
 * Stores files as the campaign's pictures, and has `write` put their embeds in a text, all as one step to undo.
 * A file that is refused is reported. Nothing is added once the text is no longer `isOpen`.
 */
export async function embedPictures(
  files: File[],
  isOpen: () => boolean,
  write: (embeds: string) => void,
): Promise<void> {
  const stored: [name: string, image: ImageRef][] = []
  for (const file of files) await storeImage(file).then((image) => stored.push([file.name, image]), showError)
  if (stored.length === 0 || !isOpen()) return
  asGesture({}, () => {
    const pictures = useCampaign().edit('Add picture', (draft) =>
      stored.map(([name, image]) => addPicture(draft, name, image)),
    )
    if (pictures) write(pictures.map(({ name }) => `![[${name}]]`).join('\n'))
  })
}
