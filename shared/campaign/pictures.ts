import { attempt } from 'es-toolkit'
import { extensionOf, IMAGE_FILES } from '@shared/base/images/types'
import type { ImageRef } from '@shared/base/images/schema'
import { byIdentity } from '@shared/base/memo'
import type { Draft } from './draft'
import type { Picture } from './records/picture'
import type { Campaign } from './tables'

const LONGEST_STEM = 200
const WEB_ADDRESS = /^(?:[a-z][a-z\d+.-]*:)?\/\//i
const ENDING = new RegExp(`\\.(?:${IMAGE_FILES.extensions.join('|')})$`, 'i')

const lastPart = (path: string): string => path.split(/[/\\]/).at(-1) ?? ''
const keyOf = (name: string): string => name.trim().normalize().toLowerCase()

const byKey = byIdentity(
  (pictures: Campaign['pictures']) => new Map([...pictures.values()].map((each) => [keyOf(each.name), each])),
)

/** The picture that a text means by a name or path, in any case, with or without percent signs for spaces. */
export function findPicture({ pictures }: Pick<Campaign, 'pictures'>, path: string): Picture | undefined {
  if (WEB_ADDRESS.test(path)) return undefined
  const find = (name: string): Picture | undefined => byKey(pictures).get(keyOf(lastPart(name)))
  return find(path) ?? attempt(() => find(decodeURIComponent(path)))[1] ?? undefined
}

/** Gives each file a name that an embed can hold and that no other picture has: `Fen.png`, then `Fen 2.png`. */
export function pictureNamer({
  pictures,
}: Pick<Campaign, 'pictures'>): (path: string, image: Pick<ImageRef, 'type'>) => string {
  const given = new Set<string>()
  const counts = new Map<string, number>()
  return (path, image) => {
    const file = lastPart(path).trim()
    const ending = ENDING.exec(file)?.[0] ?? `.${extensionOf(image)}`
    const words = file.replace(ENDING, '').replace(/[[\]|#^\p{Cc}]|%%|<!--/gu, ' ')
    const stem = words.slice(0, LONGEST_STEM).trim() || 'Picture'
    const wanted = keyOf(stem + ending)
    for (let count = counts.get(wanted) ?? 1; ; count++) {
      const name = count === 1 ? stem + ending : `${stem} ${count}${ending}`
      if (given.has(keyOf(name)) || byKey(pictures).has(keyOf(name))) continue
      given.add(keyOf(name))
      counts.set(wanted, count)
      return name
    }
  }
}

/** Adds one picture for texts to embed, unless the campaign has that very picture already. */
export function addPicture(draft: Draft, path: string, image: ImageRef): Picture {
  const { campaign } = draft
  const same = [...campaign.pictures.values()].find((each) => each.image.hash === image.hash)
  return same ?? draft.put('pictures', { name: pictureNamer(campaign)(path, image), image })
}
