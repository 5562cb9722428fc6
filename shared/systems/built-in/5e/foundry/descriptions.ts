import { escape, upperFirst } from 'es-toolkit'
import { get } from 'es-toolkit/compat'
import { ABILITIES, ABILITY_NAMES, withSign } from '../terms'
import type { Activity, Item } from './actor'
import type { ActorNumbers } from './numbers'
import { DAMAGE_TYPES, SKILLS } from './vocabulary'

/** One of dnd5e's marks in a description, such as `[[/damage 1d6 type=cold]]`. */
interface Mark {
  words: string[]
  settings: Map<string, string>
  item: Item
  numbers: ActorNumbers
}

const MARK = /\[\[(\/\w{1,20}|lookup)\b([^\][]{0,300})\]\](?:\{([^{}]{0,300})\})?/g
/** A sum that Foundry works out as it draws the text, such as `[[ceil(@prof/2)]]`. */
const SUM = /\[\[([^\][/][^\][]{0,200})\]\]/g
const REFERENCE = /&(?:amp;)?Reference\[([^\][]{1,100})\](?:\{([^{}]{0,100})\})?/gi

const isModern = ({ actor }: ActorNumbers): boolean => actor.system.source.rules === '2024'

function activityOf({ item, settings }: Mark, suits: (activity: Activity) => boolean): Activity | undefined {
  const id = settings.get('activity')
  return Object.entries(item.system.activities).find(([key, each]) => (id ? key === id : suits(each)))?.[1]
}

function attack(mark: Mark): string {
  const { item, numbers, words } = mark
  const activity = activityOf(mark, ({ type }) => type === 'attack')
  const given = words.find((word) => /^[+-]?\d/.test(word))
  if (given || !activity) return given ?? ''
  const bonus = withSign(numbers.toHit(item, activity))
  if (!words.includes('extended')) return isModern(numbers) ? bonus : `${bonus} to hit`
  const { range, properties, type } = item.system
  const isRanged = activity.attack.type.value === 'ranged' || type.value.endsWith('R')
  const isThrown = properties.includes('thr') && !isRanged
  const far = [range.value || activity.range.value, range.long].filter(Boolean).join('/')
  // A thrown weapon's activity has the range of the throw.
  const near = range.reach || (!isThrown && activity.range.value) || (properties.includes('rch') ? 10 : 5)
  const distance = [!isRanged && `reach ${near} ft.`, (isRanged || isThrown) && `range ${far} ft.`]
  const kind = isThrown ? 'Melee or Ranged' : isRanged ? 'Ranged' : 'Melee'
  const lead = isModern(numbers)
    ? `Attack Roll: ${bonus}`
    : `${activity.attack.type.classification === 'spell' ? 'Spell' : 'Weapon'} Attack: ${bonus} to hit`
  // The description supplies the last full stop.
  return `${kind} ${lead}, ${distance.filter(Boolean).join(' or ').slice(0, -1)}`
}

function damage(mark: Mark): string {
  const { item, numbers, words, settings } = mark
  const formula = settings.get('formula') ?? words.filter((word) => /[\d@]|^[+*-]$/.test(word)).join(' ')
  const types = [settings.get('type') ?? '', ...words.filter((word) => DAMAGE_TYPES.includes(word))]
  const activity = activityOf(mark, (each) => numbers.damage(item, each).length > 0)
  const parts = formula
    ? [{ amount: numbers.averaged(formula), types }]
    : activity
      ? numbers.damage(item, activity, settings.get('attackMode') === 'twoHanded')
      : []
  const texts = parts.map(({ amount, types }) => {
    const names = types.filter((type) => DAMAGE_TYPES.includes(type))
    return `${amount} ${(isModern(numbers) ? names.map(upperFirst) : names).join(' or ')}`.trim()
  })
  return words.includes('extended')
    ? `Hit: ${texts.map((text) => `${text} damage`).join(' plus ')}`
    : texts.join(' plus ')
}

/** "DC 13 Wisdom", or "DC 12 Strength (Athletics)". */
const test =
  (type: 'save' | 'check') =>
  (mark: Mark): string => {
    const { item, numbers, words, settings } = mark
    const given = [...words, ...settings.values()].map((word) => word.toLowerCase())
    const among = (keys: string[], key: string, name: string): boolean =>
      keys.includes(key) || keys.includes(name.toLowerCase())
    const named = (keys: string[]): string => {
      const skills = SKILLS.filter(([key, name]) => among(keys, key, name))
      const abilities = ABILITIES.filter((key) => among(keys, key, ABILITY_NAMES[key]))
      const tested = abilities.length > 0 ? abilities : skills.slice(0, 1).map(([, , ability]) => ability)
      const bracket = skills.map(([, name]) => name).join(' or ')
      return tested.map((key) => ABILITY_NAMES[key]).join(' or ') + (bracket && ` (${bracket})`)
    }
    const activity = named(given) ? undefined : activityOf(mark, (each) => each.type === type)
    const dc = activity
      ? numbers.difficulty(item, activity)
      : numbers.total(settings.get('dc') ?? words.find((word) => /^\d+$/.test(word)) ?? '')
    const keys = activity
      ? [...activity.save.ability, activity.check.ability, ...activity.check.associated]
      : given
    const noun = settings.get('format') === 'long' && (type === 'save' ? 'saving throw' : 'check')
    return [dc && `DC ${dc}`, named(keys), noun].filter(Boolean).join(' ')
  }

function lookup(mark: Mark): string {
  const { item, numbers, words } = mark
  const path = words[0]?.slice(1) ?? ''
  const activity = activityOf(mark, () => false)
  if (activity && path.endsWith('.dc.value')) return String(numbers.difficulty(item, activity))
  if (path === 'resources.legact.label')
    return `Legendary Action Uses: ${numbers.actor.system.resources.legact.max ?? 0}.`
  const found: unknown = get(activity, path) || get({ ...numbers.data, item: item.system }, path)
  const text = typeof found === 'string' || typeof found === 'number' ? String(found) : ''
  return words.includes('lowercase') ? text.toLowerCase() : text
}

const itemName = ({ words, numbers }: Mark): string =>
  numbers.actor.items.find(({ _id }) => `.${_id}` === words[0])?.name ?? words.join(' ')

const WORDINGS = new Map([
  ['/attack', attack],
  ['/damage', damage],
  ['/heal', damage],
  ['/healing', damage],
  ['/save', test('save')],
  ['/check', test('check')],
  ['/skill', test('check')],
  ['/item', itemName],
  ['lookup', lookup],
])

/** Foundry shows an attack's numbers beside its description, which therefore may not give them. */
function withAttack(item: Item, numbers: ActorNumbers): string {
  const { activities, description } = item.system
  const activity = Object.values(activities).find(({ type }) => type === 'attack')
  if (!activity || /\[\[\/attack|[+-] ?\d[^.]{0,40}to hit|Attack(?: Roll)?:/i.test(description.value))
    return description.value
  const hit = numbers.damage(item, activity).length > 0 ? ' [[/damage extended]].' : ''
  return `<p>[[/attack extended]].${hit}</p>${description.value}`
}

/** An item's HTML, with the numbers and names that Foundry would draw in place of its marks. */
export const describe = (item: Item, numbers: ActorNumbers): string =>
  withAttack(item, numbers)
    .replace(MARK, (source, command: string, body: string, label?: string) => {
      const wording = WORDINGS.get(command)
      if (!wording) return source
      const terms = body.trim().split(/\s+/)
      const pairs = terms
        .filter((term) => term.includes('='))
        .map((term) => term.split('=', 2) as [string, string])
      const words = terms.filter((term) => !term.includes('='))
      const text = escape(wording({ words, settings: new Map(pairs), item, numbers }))
      // A look-up's label is only what to show when it finds nothing.
      return (command === 'lookup' ? text || label : label || text) ?? ''
    })
    .replace(SUM, (source, sum: string) => {
      const { dice, bonus } = numbers.worked(sum)
      return /@\w/.test(sum) && dice.length === 0 ? String(bonus) : source
    })
    .replace(
      REFERENCE,
      (_mark, rule: string, label?: string) =>
        label ?? rule.replace(/ \w+=\S+|^\w+=/g, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' '),
    )
