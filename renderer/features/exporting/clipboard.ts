import { bytesOf, type Output } from '@shared/exchange/export'

/**
 * Copies a text or a PNG that is still being made, and says whether one came. Call it within the click:
 * for a later write, Chromium would ask for the permission to read the clipboard as well.
 */
export async function copyWhenMade(
  type: 'text/plain' | 'image/png',
  making: Promise<Output | undefined>,
): Promise<boolean> {
  const blob = making.then((output) => {
    if (output === undefined) throw new Error('Nothing was made.')
    const content = typeof output === 'string' ? output.replace(/^\ufeff/, '') : bytesOf(output)
    return new Blob([content as BlobPart], { type })
  })
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: blob })])
    return true
  } catch (error) {
    if ((await making) === undefined) return false
    throw error
  }
}
