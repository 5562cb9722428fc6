import { once } from 'es-toolkit'
import { encode } from 'fast-png'
import { hashOf } from '@shared/archive/testing/campaigns'
import { applyDiff, parseRecord, recordsOf, TABLE_NAMES, type Campaign } from '@shared/campaign'
import { picturesSaying } from '@shared/base/images/testing/files'
import { SECRET_FORMS } from '@shared/base/secrets/testing/secret-forms'
import { checkRules } from '@shared/systems'
import { fullCampaign } from '@shared/testing/laws'

const pictures = Object.entries(picturesSaying('HUSH in a picture'))
  // Only a built command can decode a WebP.
  .filter(([type]) => type !== 'webp')
  .map(([type, bytes]) => ({
    bytes,
    ref: { hash: hashOf(bytes), type: `image/${type}`, width: 8, height: 8 },
  }))

/** It is only ever in secret text, and its pixels spell a mark, so no stripping would remove it. */
const spelling = encode(
  { width: 6, height: 1, channels: 1, data: Buffer.from(' HUSH ') },
  { zlib: { level: 0 } },
)
const secretPicture = {
  bytes: spelling,
  ref: { hash: hashOf(spelling), type: 'image/png', width: 6, height: 1 },
}

const embedded = [secretPicture, ...pictures].map(({ ref }, index) => ({
  id: `HUSH ${index}`,
  name: `NOMembeds${index}Z.png`,
  image: ref,
}))

export const MARKED_PICTURES = new Map(
  [secretPicture, ...pictures].map(({ ref, bytes }) => [ref.hash, bytes]),
)

function embeds(count: number): string {
  const { name } = embedded[1 + (count % pictures.length)]
  const open = count % 2 ? `![[${name}|HUSH|40]]` : `![HUSH](HUSH/${encodeURI(name)} "HUSH")`
  return `${open} %%![[NOMembeds0Z.png]]%% \`![[NOMembeds0Z.png]]\``
}

/** What a page from a vault holds that its reader is not shown. */
const UNSEEN = [
  'a[^HUSH] #HUSH obsidian://open?file=HUSH ![HUSH](https://example.com/a.png "HUSH") `= HUSH` ^HUSH',
  '[^HUSH]: b',
  '```leaflet\nmarker: HUSH\n```',
].join('\n\n')

/** The only fields in which players may read what is not marked as secret. Any other is marked all through. */
const OPEN_FIELDS =
  /^(?:name|notes|recap|label|rank|looks|sign|voice|kind|sheets|description|fields|calendar|house|background)$/
const REFERENCE = /^(?:id|\w+Ids?|systems?|convertedFrom|catalogue|hash)$/

const pathsIn = (value, path = []) =>
  typeof value === 'string'
    ? [path]
    : Object.entries(value ?? {}).flatMap(([key, part]) =>
        REFERENCE.test(key) ? [] : pathsIn(part, [...path, key]),
      )

const changed = (value, [key, ...path], change) =>
  key === undefined
    ? change(value)
    : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
        [key]: changed(value[key], path, change),
      })

/** The record with a text changed, unless the app would refuse that. */
function ifAccepted(campaign, table, record, path, change) {
  try {
    const result = parseRecord(table, changed(record, path, change))
    checkRules(table, result, campaign)
    return result
  } catch {
    return record
  }
}

/** A campaign with HUSH in every secret text and picture, and a NOM of its own in every hidden name. */
export const markedCampaign = once((): Campaign => {
  const campaign = fullCampaign()
  let count = 0
  const changes = TABLE_NAMES.filter((table) => table !== 'trash').flatMap((table) =>
    recordsOf(campaign, table).map((before, index) => {
      let after = { ...before }
      if ('revealed' in after) after.revealed = index % 3 !== 1
      if ('portrait' in after) after.portrait = pictures[index % pictures.length].ref
      if (after.background?.image) after.background = { ...after.background, image: pictures[0].ref }
      if ('custom' in after) after.custom = { HUSH: 'HUSH' }
      if ('aliases' in after) after.aliases = ['HUSH']
      if ('fog' in after) after.fog = { lifted: true, strokes: [] }
      // A system has its marks already, and more would only break its formulas.
      for (const path of table === 'systems' ? [['name']] : pathsIn(after)) {
        const form = SECRET_FORMS[count++ % SECRET_FORMS.length]
        const isProse = /^(?:notes|recap|looks|sign|voice)$/.test(path[0])
        const mark = (text) => {
          if (!OPEN_FIELDS.test(path[0])) return `${text} HUSH`
          if (path[0] === 'name')
            return after.revealed === false ? `NOM${table}${index}Z` : `${text} ||HUSH||`
          const link = `[[NOM${count % 2 ? 'spirits1Z' : 'mortals1Z'}]]`
          return isProse
            ? `${text} ${link} [[HUSH]] ${embeds(count)}\n\n${UNSEEN}\n\n${form}`
            : `${text} %%HUSH%% ${link}`
        }
        after = ifAccepted(campaign, table, after, path, mark)
      }
      return { table, id: before.id, before, after }
    }),
  )
  const added = embedded.map((after) => ({ table: 'pictures', id: after.id, before: null, after }))
  return applyDiff(campaign, [...changes, ...added])
})

/** The marks in an output, but for names that an edit has since given to something that players may know of. */
export function unexcusedMarks(output: string, campaign: Campaign): string[] {
  const openNames = TABLE_NAMES.filter((table) => table !== 'trash')
    .flatMap((table) =>
      recordsOf(campaign, table).filter(
        ({ revealed }) => revealed ?? ['homebrew', 'systems'].includes(table),
      ),
    )
    .map(({ name }) => name)
    .join(' ')
  const marks = new Set(output.match(/\bHUSH|NOM[a-z]+\d+Z/g))
  return [...marks].filter((mark) => mark === 'HUSH' || !openNames.includes(mark))
}
