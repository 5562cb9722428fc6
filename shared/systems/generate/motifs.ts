import type { Sheet, Spirit, Terrain } from '@shared/campaign'
import { nameOf, type Rules } from '@shared/rules'
import { fold } from '@shared/base/text'
import type { Motif, MotifId } from './motif'
import { ANCESTOR, GHOST, MALICE, SICKNESS } from './tables/dead'
import { AIR, DARK, EARTH, FIRE, WATER } from './tables/elements'
import { BEAST, FAE, FURY, GREEN, HEARTH, IDEAL } from './tables/living'

const ELEMENTS = [WATER, FIRE, AIR, EARTH, DARK]

/** Narrow before broad: an "animal nature" spirit is a beast, and a "river nymph" is of the water. */
const MOTIFS = [ANCESTOR, SICKNESS, MALICE, GHOST, BEAST, HEARTH, IDEAL, FURY, ...ELEMENTS, FAE, GREEN]

const named = (text: string, among: Motif[]): Motif | undefined =>
  among.find(({ pattern }) => pattern.test(text))

/** The motifs that a kind could have. Kinds are known by name, so that homebrew ones fit too. */
function motifsOfKind(kindName: string): Motif[] {
  const name = fold(kindName)
  const motif = named(name, MOTIFS)
  if (motif === GREEN) return [GREEN, WATER, EARTH]
  if (motif) return [motif]
  return /\belement/.test(name) ? ELEMENTS : MOTIFS
}

/** Whether a kind's name says anything of what it is, and the same as this other name does. */
export function isAkin(kindName: string, other: string): boolean {
  const [ours, theirs] = [motifsOfKind(kindName), motifsOfKind(other)]
  if (ours === MOTIFS || theirs === MOTIFS) return false
  return (
    (ours[0] === theirs[0] && ours.length === theirs.length) ||
    (ours === ELEMENTS && ELEMENTS.includes(theirs[0] as Motif))
  )
}

export const suitsTerrain = (kindName: string, terrain: Terrain): boolean =>
  motifsOfKind(kindName).some(({ terrains }) => terrains.includes(terrain))

/** The motifs left open by the kind, then by what its sheet says (an element, say), then by the land. */
export function motifsFor(
  kindName: string,
  sheet: Sheet | undefined,
  terrain: Terrain | null,
  rules: Rules,
): Motif[] {
  const open = motifsOfKind(kindName)
  const written = Object.values(sheet?.fields ?? {}).flatMap((value) =>
    typeof value === 'string' ? nameOf(value, rules) : [],
  )
  const stated = named(fold(written.join(' ')), open === ELEMENTS ? [...open, GREEN] : open)
  if (stated) return [stated]
  const local = open.filter(({ terrains }) => terrain && terrains.includes(terrain))
  return local.length > 0 ? local : open
}

/** The family that a spirit's kind and sheet point to, if they point to one. */
export function motifOf({ kind, sheets }: Spirit, rules: Rules): MotifId | undefined {
  const [first, second] = motifsFor(nameOf(kind, rules), Object.values(sheets)[0], null, rules)
  return !second || first === GREEN ? first?.id : undefined
}
