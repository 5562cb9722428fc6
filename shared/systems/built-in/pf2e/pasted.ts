import { mapValues, omit, pick, range } from 'es-toolkit'
import { figureLabel, shareOf, wordsLabel, type TextLayout } from '@shared/rules'

const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha']
/** Fantasy Statblocks has a key for each trait, such as `trait_01`. */
const numbered = (key: string): string[] => range(1, 10).map((number) => `${key}0${number}`)
const TRAITS = ['rarity', ...numbered('rare'), 'alignment', 'size', 'traits', ...numbered('trait')]
/** These are printed in brackets, so they are kept without. */
const NOTES = ['senses', 'acNote', 'hpNote']
const bonus = (key: string): string => String.raw`\+?(?<${key}>-?\d+)(?![\dd])`
const withNote = (key: string, note: string): string => `${bonus(key)}(?:[,;]? (?<${note}>.+))?`

const TITLE = String.raw`\p{Lu}[\p{L}’'-]*`
/** Nothing marks the end of an ability's name but its cost, its traits, or the start of a sentence. */
const AFTER_NAME = String.raw`$| [^\p{L}]| (?:Trigger|Frequency|Requirements?|DC|Single Action|Two Actions|Three Actions|Reaction|Free Action)\b| ${TITLE},? [\p{Ll}\d]`

/** Each cost, with its symbol and the code that Obsidian draws as one. */
const COSTS: [marks: RegExp, words: string][] = [
  [/⬻|`pf2:1`/g, '(1 action)'],
  [/⬺|`pf2:2`/g, '(2 actions)'],
  [/⬽|`pf2:3`/g, '(3 actions)'],
  [/⬲|`pf2:r`/g, '(reaction)'],
  [/⭓|`pf2:0`/g, '(free action)'],
]

export const layout: TextLayout = {
  opening: 'perception',
  // A web page's name and level are copied with no space between them, and so are its traits.
  subtitle: /^(?:(?<name>.{0,79}?[^: ]) ?)?Creature (?<level>-?\d+)$/i,
  underName: 'traits',
  labels: [
    figureLabel(String.raw`Creature (?<level>-?\d+)`, 'Level'),
    figureLabel(withNote('perception', 'senses'), 'Perception', 'Modifier'),
    ...ABILITIES.map((key) => figureLabel(bonus(key), key)),
    figureLabel(ABILITIES.map(bonus).join(', '), 'Ability Mods'),
    figureLabel(withNote('ac', 'acNote'), 'AC'),
    figureLabel(bonus('fort'), 'Fortitude', 'Fort'),
    figureLabel(bonus('ref'), 'Reflex', 'Ref'),
    figureLabel(withNote('will', 'saveNote'), 'Will'),
    figureLabel(withNote('hp', 'hpNote'), 'HP'),
    // Fantasy Statblocks puts these before figures that have labels of their own.
    figureLabel(String.raw`$|(?=(?:fort|str)\w* [+-])`, 'Saves', 'Attributes'),
    wordsLabel('acNote', 'Ac Note'),
    wordsLabel('hpNote', 'Hp Note'),
    ...[
      ...TRAITS,
      'senses',
      'languages',
      'skills',
      'items',
      'immunities',
      'weaknesses',
      'resistances',
      'speed',
    ].map((key) => wordsLabel(key, key.replace('0', ' 0'))),
  ],
  // The first edition has the same saves, and no level.
  sureness: ({ values: { level, perception, ac, fort, will, hp }, text }) =>
    /\b(?:CR \d|Base Atk|flat-footed \d)/.test(text) || !(level || (perception && fort))
      ? 0
      : shareOf(level, perception, ac, fort, will, hp),
  list: 'powers',
  headings: {
    powers: [
      'Abilities Top',
      'Abilities Mid',
      'Abilities Bot',
      'Armorclass',
      'Health',
      'Perception',
      'Attacks',
    ],
    spells: ['Spellcasting'],
  },
  listsByText: { strikes: /^(?:Melee|Ranged)\b/, spells: /^(?:\p{Lu}\p{L}+ ){0,3}(?:Spells|Rituals)\b/u },
  entryName: new RegExp(
    String.raw`^(?!(?:Critical )?(?:Success|Failure)|Effect|Trigger|Requirements|Damage|Cantrips|Constant|Stage)(Melee|Ranged|${TITLE}(?: (?:(?:of|the|and|in|to|from|with) ){0,2}${TITLE}){0,5}?)(?=${AFTER_NAME}|(?<=^Melee|^Ranged) )`,
    'u',
  ),
  continuation: /^(?:Critical|Success|Failure|Effect|Trigger|Stage|Cantrips|Constant|\d)/,
  unpunctuated: /(?<![,;]| (?:a|an|the|of|to|and|or|is|plus|with|its))$/,
  spellOut: (text) => COSTS.reduce((done, [marks, words]) => done.replace(marks, words), text),
  finish: (values) => ({
    ...omit(values, TRAITS),
    ...mapValues(pick(values, NOTES), (note) => note?.replace(/^\(([^()]*)\)$/, '$1')),
    // A remark follows the bonus in books, and the name on a sheet.
    skills: values.skills?.replace(/( [+-]\d+)( \([^()]*\))/g, '$2$1'),
    traits: TRAITS.flatMap((key) => values[key] ?? [])
      .join(', ')
      .replace(
        /(?<=\p{Lu}{2}) (?=\p{Lu}+\b)|(?<=^\p{Lu}) |(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu,
        ', ',
      ),
  }),
}
