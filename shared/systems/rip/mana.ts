import { upperFirst } from 'es-toolkit'
import { z } from 'zod'
import { TERRAINS, type CampaignMap, type Terrain, type Zone } from '@shared/campaign'
import type { Explained, Step } from '@shared/base/explained'
import { area } from '@shared/base/geometry'
import {
  field,
  headingField,
  houseTable,
  type DrawnGround,
  type MapLayer,
  type RuleField,
  type Rules,
} from '@shared/rules'
import { terrainOn } from '@shared/world/terrain'
import { groundMana } from './house'
import { MANA_SOURCES, paths, type ManaSource } from './paths'

export const USUAL_MANA = 2
export const MAX_MANA = 4

const level = z.int().min(0).max(MAX_MANA)

const UNUSUAL: Partial<Record<Terrain, Partial<Record<ManaSource, number>>>> = {
  forest: { druidic: 3 },
  settlement: { druidic: 1 },
  desert: { druidic: 1 },
  barren: { druidic: 1 },
  'burial ground': { necromantic: 3 },
}

export const terrainMana = houseTable({
  id: 'rip.terrain',
  title: 'Mana by terrain',
  about: 'What the terrain suggests, where the GM has set no level.',
  heading: 'terrain',
  columns: {
    terrain: headingField('Terrain'),
    ...(Object.fromEntries(MANA_SOURCES.map(({ id, name }) => [id, field.number(name, level)])) as Record<
      ManaSource,
      RuleField<typeof level>
    >),
  },
  defaults: TERRAINS.map((terrain) => ({
    terrain,
    flowing: USUAL_MANA,
    druidic: USUAL_MANA,
    shamanic: USUAL_MANA,
    necromantic: USUAL_MANA,
    ...UNUSUAL[terrain],
  })),
})

export type ManaZone = Pick<Zone, 'name' | 'shape' | 'terrain' | 'mana' | 'holy' | 'sacred'>

/** What is true of the spot apart from its zones: a location's own flags, and the GM's word on the light. */
export interface Ground {
  holy?: boolean
  sacred?: boolean
  sunlit?: boolean
  realm?: CampaignMap | null
  drawn?: DrawnGround | null
}

type Claim = [label: string, level: number]

/** What the ground says, most telling first. */
function groundClaims(
  source: ManaSource,
  terrain: Terrain | null,
  { holy, sacred, sunlit }: Ground,
  rules: Rules,
): Claim[] {
  const claims = [
    [source === 'necromantic' && holy, 'Holy ground', 'holyNecromantic'],
    [source === 'necromantic' && sunlit, 'Bright sunlight', 'sunlitNecromantic'],
    [source === 'shamanic' && holy, 'Holy ground, which bars spirits', 'holyShamanic'],
    [source === 'shamanic' && sacred, 'A place of power, which draws spirits', 'sacredShamanic'],
    [source === 'druidic' && sacred && terrain === 'forest', 'A sacred grove', 'grove'],
  ] as const
  return claims.flatMap(([applies, label, key]): Claim[] =>
    applies ? [[label, groundMana.get(rules, key)]] : [],
  )
}

/**
 * One source's level at a spot, given the active zones that cover it. A level that the GM set beats a realm's
 * law, then holy and sacred ground, then a zone's terrain, then the picture's; among zones, the smallest wins.
 */
export function manaAt(
  source: ManaSource,
  zones: readonly ManaZone[],
  rules: Rules,
  ground: Ground = {},
): Explained {
  const telling = zones
    .filter((zone) => zone.terrain || zone.mana[source] !== undefined)
    .sort((a, b) => area(a.shape) - area(b.shape))
  const terrains = telling.flatMap(({ name, terrain }) => (terrain ? { name, terrain } : []))
  const drawn = terrains.length === 0 && ground.drawn && terrainOn(ground.drawn.map, ground.drawn.at)
  if (drawn) terrains.push({ name: 'as the map shows', terrain: drawn })
  const byLaw = ground.realm?.laws.mana[source]
  const claims: Claim[] = [
    ...telling.flatMap(({ name, mana }): Claim[] => {
      const set = mana[source]
      return set === undefined ? [] : [[`Set for ${name}`, set]]
    }),
    ...(byLaw === undefined ? [] : [[`A law of ${ground.realm?.name}`, byLaw] satisfies Claim]),
    ...groundClaims(
      source,
      terrains[0]?.terrain ?? null,
      {
        holy: ground.holy || zones.some(({ holy }) => holy),
        sacred: ground.sacred || zones.some(({ sacred }) => sacred),
        sunlit: ground.sunlit,
      },
      rules,
    ),
    ...terrains.flatMap(({ name, terrain }): Claim[] => {
      const row = terrainMana.rows(rules).find((each) => each.terrain === terrain)
      return row ? [[`${upperFirst(row.terrain)} (${name})`, row[source]]] : []
    }),
  ]
  const [[label, value] = ['The usual level', USUAL_MANA], ...beaten] = claims
  const lost = beaten.map(([other, its]): Step => ({
    label: other,
    value: its,
    counted: false,
    why: `Gives way to “${label}”`,
  }))
  return { value, steps: [{ label, value, counted: true }, ...lost] }
}

export const manaLayer: MapLayer = {
  id: 'mana',
  name: 'Mana',
  colours: [
    [44, 42, 56],
    [84, 62, 132],
    [146, 92, 196],
    [214, 144, 232],
    [255, 222, 250],
  ],
  measures: MANA_SOURCES,
  levelAt: (source: ManaSource, spot, rules) => manaAt(source, spot.zones, rules, spot),
  picker: {
    label: 'Path',
    options: (rules) =>
      paths.entries(rules).map(({ id, name, source }) => ({ value: id, label: name, measureId: source })),
  },
  zoneFields: true,
}
