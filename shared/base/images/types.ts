export const IMAGE_FILES = {
  label: 'Images',
  extensions: ['png', 'jpg', 'jpeg', 'webp', 'gif', 'avif', 'svg'],
}

/** The types as a sentence lists them. */
export const IMAGE_TYPES_IN_WORDS = 'PNG, JPEG, WebP, GIF, AVIF or SVG'

export const extensionOf = ({ type }: { type: string }): string => type.replace(/^image\/|\+xml$/g, '')

export const isImageFile = ({ name, type = '' }: { name: string; type?: string }): boolean =>
  type.startsWith('image/') ||
  IMAGE_FILES.extensions.some((ending) => name.toLowerCase().endsWith(`.${ending}`))
