export type Rgb = [red: number, green: number, blue: number]

/** The colour at a point, from 0 to 1, of a scale that blends evenly spaced stops. */
export function colourAlong(stops: Rgb[], fraction: number): Rgb {
  const position = fraction * (stops.length - 1)
  const [from, to] = [stops[Math.floor(position)], stops[Math.ceil(position)]] as [Rgb, Rgb]
  const mix = (channel: 0 | 1 | 2): number =>
    Math.round(from[channel] + (to[channel] - from[channel]) * (position % 1))
  return [mix(0), mix(1), mix(2)]
}

export const cssColour = ([red, green, blue]: Rgb): string => `rgb(${red} ${green} ${blue})`
