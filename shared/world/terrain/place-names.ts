import type { Campaign } from '@shared/campaign'
import { oneOf, someOf, type Random } from '@shared/base/dice'

const HEADS = {
  mild:
    'Alder Ash Barley Bitter Black Bracken Briar Candle Cinder Cold Crane Crow Dun Elder Ember Fallow Flint Fox ' +
    'Gall Gorse Grey Hare Hart Hawk Hazel Heron Hollow Iron Kestrel Lark Long Mallow Marl Moth Nettle Oster Otter ' +
    'Owl Raven Red Rook Rowan Rush Salt Shale Sloe Sorrel Stag Stone Swan Tallow Tansy Thistle Thorn Wether White ' +
    'Whin Winter Wolf Wren Yarrow Yew',
  dry:
    'Adder Amber Ash Bitter Bone Brass Cinder Copper Eagle Ember Falcon Flint Glass Gold Jackal Kite Lion Locust ' +
    'Mare Myrrh Noon Ochre Red Saffron Sage Salt Star Sun Thorn Viper White Wind',
  cold:
    'Antler Bear Birch Black Bone Cold Elk Ermine Flint Frost Goose Grey Hare Hoar Iron Lichen Lynx Night Owl Pale ' +
    'Raven Rime Seal Sleet Star Tern Tusk Whale White Wind Winter Wolf',
}
export type Climate = keyof typeof HEADS

/** Fills the `*` of one of some patterns, as "*ford" gives "Alderford". */
export type Namer = (patterns: readonly string[]) => string

/** Gives names that differ from each other and, while there are any, from those of the campaign's places. */
export function placeNamer(
  random: Random,
  { locations, zones, maps }: Campaign,
  climate: Climate = 'mild',
): Namer {
  const taken = new Set([...locations.values(), ...zones.values(), ...maps.values()].map(({ name }) => name))
  const heads = someOf(random, HEADS[climate].split(' '), Infinity)
  return (patterns) => {
    const pattern = oneOf(random, patterns)
    const index = Math.max(
      0,
      heads.findIndex((head) => !taken.has(pattern.replace('*', head))),
    )
    const [head = ''] = heads.splice(index, 1)
    heads.push(head)
    return pattern.replace('*', head)
  }
}

export const SETTLEMENT_NAMES = {
  anywhere: ['*by', '*ton', '*wick', '*stead', '*ham', '*thorpe', '* Cross'],
  river: ['*ford', '*bridge', '*beck'],
  sea: ['*haven', '*mouth', '* Quay'],
  camp: ['* Camp', '* Halt', '* Wells'],
}
