import { pastesFiles } from '@renderer/core/commands'
import { isImageFile } from '@shared/base/images'

/** The images that are dropped or pasted. If there are any, nothing else is offered them. */
export function droppedImages(event: DragEvent | ClipboardEvent): File[] {
  const transfer = event instanceof DragEvent ? event.dataTransfer : pastesFiles(event) && event.clipboardData
  const files = transfer ? [...transfer.files] : []
  if (files.length === 0 || !files.every(isImageFile)) return []
  event.preventDefault()
  return files
}
