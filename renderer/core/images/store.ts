import { host } from '@renderer/core/host'
import type { ImageRef } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { checkImageBytes, describeImage, IMAGE_FILES, readImageHeader } from '@shared/base/images'
import { asDrawing, asPixels, atPixelSize } from './pixels'

/** Checks an image and stores the original. Throws an InputError that says what is wrong with it. */
export async function storeImage(blob: Blob): Promise<ImageRef> {
  const name = blob instanceof File ? blob.name : undefined
  checkImageBytes(blob.size, name)
  const bytes = new Uint8Array(await blob.arrayBuffer())
  const header = readImageHeader(bytes, name)
  const isDrawing = header.type === 'image/svg+xml'
  // A sound header says nothing of the rest, and only the decoder knows which way up it shows a PNG or WebP.
  const bitmap = await asPixels(bytes, isDrawing ? { ...header, width: 1, height: 1 } : header)
    .then(createImageBitmap)
    .catch(() => {
      throw new InputError(`${describeImage(name)} is damaged or cut short, and cannot be shown.`)
    })
  const { width, height } = isDrawing ? header : bitmap
  bitmap.close()
  return { hash: await host.putAsset(bytes), type: header.type, width, height }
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

/** The original file, to be saved. Whatever is shown comes from `loadPixels`. */
export const loadImage = async ({ hash }: ImageRef): Promise<Blob> => new Blob([await host.getAsset(hash)])

/** An SVG, ready to be drawn on a canvas at any size. */
export const loadDrawing = async ({ hash }: ImageRef): Promise<HTMLImageElement> =>
  asDrawing(await host.getAsset(hash))

/** `side` is as for `atPixelSize`. */
export const loadPixels = async (image: ImageRef, side?: number): Promise<Blob> =>
  asPixels(await host.getAsset(image.hash), atPixelSize(image, side))
