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

/** Black or white, whichever has the greater contrast by WCAG's measure. */
export function textColourOn(rgb: Rgb): string {
  const [red, green, blue] = rgb.map((channel) => ((channel / 255 + 0.055) / 1.055) ** 2.4) as Rgb
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000000' : '#ffffff'
}

/** The CSS for a figure on its colour. */
export const swatchStyle = (rgb: Rgb): Record<string, string> => ({
  background: cssColour(rgb),
  color: textColourOn(rgb),
})
