import {
  openerOf,
  placesOutward,
  type Campaign,
  type CampaignMap,
  type Crossing,
  type Id,
  type Pin,
  type Scene,
} from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byValue } from '@shared/base/memo'
import { DEFAULT_RULES } from '@shared/rules'
import { siteOfMap, type World } from '@shared/world/veil'
import { Lattice } from './lattice'
import { travelSpeeds, type Footing } from './speeds'

export type TravelWorld = World & Pick<Campaign, 'crossings'>
export type Stop = Pick<Scene, 'party' | 'locationId'>

/** One map as it is walked. */
export interface Land {
  lattice: Lattice
  realm: CampaignMap | null
  cells: (Node | undefined)[]
  /** By cell, the spots that are joined to it. */
  spots: Map<number, Link[]>
}

/** Somewhere that the party can be: a location, a spot on a map, or one of a map's cells. */
export interface Node {
  pin: Pin | null
  locationId: Id | null
  /** Those that a lattice does not give. */
  links: Link[]
  within?: { land: Land; cell: number }
}

/** With neither a walk nor a crossing, it leads into a place or out of one, which takes no time. */
export interface Link {
  to: Node
  walk?: { land: Land; footing: Footing }
  crossing?: Crossing
  /** Against a crossing's one way. */
  backwards?: boolean
}

/** All the ways between some stops: over maps, into and out of places, and through crossings. */
export class Network {
  /** As a share of the party's pace. */
  readonly speedOn: (footing: Footing) => number
  readonly stops: Node[]
  readonly #places = new Map<Id, Node>()
  readonly #spots: Node[] = []
  /** By map, the spots that are joined to it only once the search gets there, since generating land is slow. */
  readonly #waiting: Map<Id, Node[]>

  constructor(
    readonly world: TravelWorld,
    stops: Stop[],
  ) {
    const rules = { ...DEFAULT_RULES, house: world.settings.house }
    this.speedOn = byValue(Infinity, (footing: Footing) => travelSpeeds.get(rules, footing) / 100)
    this.stops = stops.map((stop) => this.#stopNode(stop))
    for (const crossing of world.crossings.values()) {
      const [from, to] = [this.#placeNode(crossing.fromId), this.#placeNode(crossing.toId)]
      from.links.push({ to, crossing })
      to.links.push({ to: from, crossing, backwards: crossing.oneWay })
    }
    this.#waiting = groupBy(
      [...this.#spots, ...this.#places.values()].filter(({ pin }) => pin),
      ({ pin }) => (pin as Pin).mapId,
    )
  }

  eachLink(node: Node, visit: (link: Link) => void): void {
    if (!node.within) {
      for (const mapId of this.#waiting.keys())
        if (mapId === node.pin?.mapId || this.#isEnteredFrom(mapId, node)) this.#join(mapId)
      return node.links.forEach(visit)
    }
    const { land, cell } = node.within
    land.lattice.eachStep(cell, (to, footing) =>
      visit({ to: this.#cellNode(land, to), walk: { land, footing } }),
    )
    land.spots.get(cell)?.forEach(visit)
  }

  /** On a place's own map, the party stands at a spot of its own. */
  #stopNode({ party, locationId }: Stop): Node {
    const openerId = openerOf(this.world, party)
    if (locationId && locationId !== openerId) return this.#placeNode(locationId)
    if (openerId) this.#placeNode(openerId)
    const node = { pin: party, locationId: openerId, links: [] }
    this.#spots.push(node)
    return node
  }

  /** A place with no pin is reached through the one that it is in. */
  #placeNode(id: Id): Node {
    const known = this.#places.get(id)
    if (known) return known
    const [place, outer] = placesOutward(this.world, id)
    const node: Node = { pin: place?.pin ?? null, locationId: id, links: [] }
    this.#places.set(id, node)
    const openerId = openerOf(this.world, node.pin)
    if (openerId) this.#placeNode(openerId)
    if (outer && !node.pin) adjoin(node, this.#placeNode(outer.id))
    return node
  }

  /** Only a crossing leads into a realm. */
  #isEnteredFrom(mapId: Id, node: Node): boolean {
    const map = this.world.maps.get(mapId)
    return !!map?.locationId && !map.realm && this.#places.get(map.locationId) === node
  }

  #join(mapId: Id): void {
    const spots = this.#waiting.get(mapId) ?? []
    this.#waiting.delete(mapId)
    const map = this.world.maps.get(mapId) as CampaignMap
    const lattice = new Lattice(this.world, map, this.speedOn)
    const land: Land = { lattice, realm: siteOfMap(this.world, mapId).realm, cells: [], spots: new Map() }
    const opener = map.locationId && this.#places.get(map.locationId)
    if (opener && this.#isEnteredFrom(mapId, opener)) {
      const entrance = { pin: { mapId, at: lattice.entrance() }, locationId: map.locationId, links: [] }
      adjoin(entrance, opener)
      spots.push(entrance)
    }
    for (const spot of spots)
      lattice.eachNear((spot.pin as Pin).at, (cell, footing) => {
        const walk = { land, footing }
        spot.links.push({ to: this.#cellNode(land, cell), walk })
        land.spots.set(cell, [...(land.spots.get(cell) ?? []), { to: spot, walk }])
      })
  }

  #cellNode(land: Land, cell: number): Node {
    const { id: mapId, locationId } = land.lattice.map
    return (land.cells[cell] ??= {
      pin: { mapId, at: land.lattice.pointOf(cell) },
      locationId,
      links: [],
      within: { land, cell },
    })
  }
}

function adjoin(one: Node, other: Node): void {
  one.links.push({ to: other })
  other.links.push({ to: one })
}
