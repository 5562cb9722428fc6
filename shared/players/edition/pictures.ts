import {
  fieldsWhere,
  findPicture,
  type Campaign,
  type ImageRef,
  type Picture,
  type TableName,
} from '@shared/campaign'
import { extensionOf } from '@shared/base/images/types'
import { byIdentity } from '@shared/base/memo'
import { picturesIn, replacePictures } from '@shared/world/prose/markdown'

type Pictures = Pick<Campaign, 'pictures'>

const OPEN_PARAGRAPHS = fieldsWhere(({ type, players }) => type === 'paragraph' && players)

/** Unicode reserves these for a program's own use. */
const [OPENS, CLOSES] = ['\uFDE0', '\uFDE1']
const STAND_IN = new RegExp(`${OPENS}(\\d+)${CLOSES}`, 'g')

/** A file's name may say what it shows, and so may an id made from it. */
function renamed({ image }: Picture): Picture {
  const name = `picture-${image.hash.slice(0, 12)}.${extensionOf(image)}`
  return { id: name, name, image }
}

const allRenamed = byIdentity(
  (pictures: Campaign['pictures']) =>
    new Map([...pictures.values()].map(renamed).map((each) => [each.id, each])),
)

/** Every picture under the name that told prose calls it by. Players get only those that it does embed. */
export const toldPictures = ({ pictures }: Pictures): Pictures => ({ pictures: allRenamed(pictures) })

/**
 * Tells a text, keeping the pictures in its open parts, with their widths but not their names or labels.
 * Each has a stand-in meanwhile, since `tell` leaves out whatever names a file.
 */
export function withPicturesKept(campaign: Pictures, text: string, tell: (text: string) => string): string {
  const shown = campaign.pictures.size > 0 ? picturesIn(text).filter(({ secret }) => !secret) : []
  if (shown.length === 0) return tell(text)
  const open = new Set(shown.map(({ name }) => findPicture(campaign, name)))
  const embeds: string[] = []
  const standing = replacePictures(text.replaceAll(OPENS, ''), ({ name, width, secret }) => {
    const picture = findPicture(campaign, name)
    if (secret || !picture || !open.has(picture)) return undefined
    return `${OPENS}${embeds.push(`![${width ?? ''}](${renamed(picture).name})`) - 1}${CLOSES}`
  })
  return tell(standing).replace(STAND_IN, (_, index: string) => embeds[Number(index)] ?? '')
}

const embeddedIn = (campaign: Pictures, table: TableName, record: object): Picture[] =>
  OPEN_PARAGRAPHS[table]
    .flatMap(({ key }) => picturesIn(Reflect.get(record, key)))
    .flatMap(({ name, secret }) => (secret ? [] : (findPicture(campaign, name) ?? [])))

/** The pictures in the texts of a record that has been told to players. */
export const picturesToldIn = (campaign: Pictures, table: TableName, told: object): Picture[] =>
  embeddedIn(toldPictures(campaign), table, told)

/** A record's lead picture, and those in its open text: what revealing it gives players. */
export const openPicturesOf = (campaign: Pictures, table: TableName, record: object): ImageRef[] =>
  [
    Reflect.get(record, 'portrait') ?? [],
    embeddedIn(campaign, table, record).map(({ image }) => image),
  ].flat()
