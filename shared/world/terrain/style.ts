import type {
  Campaign,
  CampaignMap,
  GeneratedBackground,
  Id,
  InputOf,
  Location,
  Point,
  Terrain,
} from '@shared/campaign'

/** All that a generated picture depends on. The size is in map units. */
export type Plan = GeneratedBackground & Pick<CampaignMap, 'width' | 'height'>

type Proposed<Table extends 'locations' | 'zones' | 'routes' | 'crossings', Filled extends string> = Omit<
  InputOf<Table>,
  'id' | Filled
>

export type ProposedPlace = Proposed<'locations', 'pin' | 'parentId'> & {
  at: Point
  /** The court whose territory it is. */
  courtId?: Id
}
export type ProposedZone = Proposed<'zones', 'mapId'>
export type ProposedRoute = Proposed<'routes', 'mapId'>

/** Each end is one of the proposal's own places, a location that the campaign has, or a new one on no map. */
export type ProposedCrossing = Proposed<'crossings', 'fromId' | 'toId'> &
  Record<'from' | 'to', ProposedPlace | Location | Proposed<'locations', 'pin'>>

/** What a style offers to put on its map. All of it becomes ordinary records. */
export interface Proposal {
  /** What the map is called, unless it is a place's own. */
  name: string
  /** Where the map differs from the usual. */
  map?: Partial<InputOf<'maps'>>
  places: ProposedPlace[]
  zones: ProposedZone[]
  routes: ProposedRoute[]
  crossings?: ProposedCrossing[]
}

/** One kind of generated map. The same plan must always give the same ground. */
export interface MapStyle {
  name: string
  /** Whether it draws a realm, whose picture is shown as it is painted. */
  realm: boolean
  /** The scale of a new map, which is 1,000 by 700 units. */
  scale: NonNullable<CampaignMap['scale']>
  /** Works out the land once, and gives what lies at any point of it. */
  ground(plan: Plan): (at: Point) => Terrain | null
  /** The name that it would propose, where that is all that a bare map needs, and far quicker to tell. */
  title?(plan: Plan, campaign: Campaign): string
  /** `opener` is the place whose own map this will be. */
  propose(plan: Plan, campaign: Campaign, opener?: Location): Proposal
}
