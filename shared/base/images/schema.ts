import { z } from 'zod'

export const assetHash = z.string().regex(/^[0-9a-f]{64}$/)

/** An original image in the host's asset store, by SHA-256. Its size is as displayed, after EXIF rotation. */
export const image = z.object({
  hash: assetHash,
  type: z.enum(['image/png', 'image/jpeg', 'image/webp', 'image/gif', 'image/avif', 'image/svg+xml']),
  width: z.int().positive(),
  height: z.int().positive(),
})
export type ImageRef = z.infer<typeof image>
