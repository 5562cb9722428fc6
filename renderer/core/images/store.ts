import { host } from '@renderer/core/host'
import type { ImageRef } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { checkImageBytes, describeImage, IMAGE_FILES, readImageHeader } from '@shared/base/images'

const toBlob = (bytes: Uint8Array, type: string): Blob =>
  new Blob([bytes as Uint8Array<ArrayBuffer>], { type })

/** Checks an image and stores the original. Throws an InputError that says what is wrong with it. */
export async function storeImage(blob: Blob): Promise<ImageRef> {
  const name = blob instanceof File ? blob.name : undefined
  checkImageBytes(blob.size, name)
  const bytes = new Uint8Array(await blob.arrayBuffer())
  const { type } = readImageHeader(bytes, name)
  // A sound header says nothing of the rest, and only the decoder knows which way up it shows a PNG or WebP.
  const bitmap = await createImageBitmap(toBlob(bytes, type)).catch(() => {
    throw new InputError(`${describeImage(name)} is damaged or cut short, and cannot be shown.`)
  })
  const { width, height } = bitmap
  bitmap.close()
  return { hash: await host.putAsset(bytes), type, width, height }
}

/** Asks the GM for an image file; null if they cancel. */
export async function chooseImageFile(): Promise<File | null> {
  const [file] = await host.openFiles({ filters: [IMAGE_FILES] })
  return file ? new File([file.bytes as Uint8Array<ArrayBuffer>], file.name) : null
}

/** Asks the GM for an image and stores it; null if they cancel. */
export async function chooseImage(): Promise<ImageRef | null> {
  const file = await chooseImageFile()
  return file && storeImage(file)
}

export const loadImage = async ({ hash, type }: ImageRef): Promise<Blob> =>
  toBlob(await host.getAsset(hash), type)
