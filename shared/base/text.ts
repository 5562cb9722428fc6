const collator = new Intl.Collator('en', { numeric: true })

/** Orders names the same way whatever the computer's locale. */
export const compareText = collator.compare

export const byName = (a: { name: string }, b: { name: string }): number => compareText(a.name, b.name)

/** Text for matching: no case, accents or stray spaces. */
export const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim()

/** A name cut to `most` letters, for where the whole of it stands elsewhere. */
export function shortened(name: string, most: number): string {
  const letters = [...name]
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : name
}

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 2 })

export const formatNumber = (value: number): string => numbers.format(value)

export const megabytes = (bytes: number): string => `${formatNumber(bytes / 2 ** 20)} MB`

/** "2" or "−4", with a true minus sign. */
export const figure = (value: number): string => String(value).replace('-', '−')

/** "+2", "−4" or "0". */
export const signed = (value: number): string => (value > 0 ? `+${value}` : figure(value))

const lists = new Intl.ListFormat('en-GB')

/** "Ash, Elm and Yew". */
export const listed = (items: Iterable<string>): string => lists.format(items)

const plural = (noun: string): string => `${noun.replace(/(?<=[^aeiou])y$/, 'ie')}s`

/** "1 spirit", "1,200 log entries". */
export const counted = (count: number, one: string, many = plural(one)): string =>
  `${formatNumber(count)} ${count === 1 ? one : many}`

/** A chance from 0 to 1 as "25%" or "51.7%". Only the impossible reads 0%, and only the certain 100%. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.00005) return '<0.01%'
  if (chance < 1 - 1e-12 && chance >= 0.99995) return '>99.99%'
  return `${formatNumber(chance * 100)}%`
}
