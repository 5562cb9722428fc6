import { uniqBy, upperFirst } from 'es-toolkit'
import {
  ATTITUDES,
  fieldOf,
  type Being,
  type BeingTable,
  type JsonFields,
  type Terrain,
} from '@shared/campaign'
import {
  CALLINGS,
  entryChoices,
  STANDINGS,
  type Choice,
  type Field,
  type Rules,
  type RuleSystem,
} from '@shared/rules'
import { DEFAULT_SYSTEM } from '@shared/systems'
import { generateMortals, generateSpirits, type Lore } from '@shared/systems/generate'

interface Request {
  system?: RuleSystem
  kind: string | null
  strength: number | null
  seed: string
  lore: Lore
  setting: Terrain | null
  locked: JsonFields
  lockedFields: JsonFields
}

export interface Generated {
  values: Pick<Being, 'name' | 'sheets'>
  /** What it was rolled as. */
  kind: string | null
  strength: number
}

/** All in which generating spirits and generating mortals differ. */
export interface Generator {
  traits: Field[]
  /** The traits that are locked along with one, since they would not agree with it if they were rolled again. */
  lockedWith?: Record<string, string[]>
  kindLabel: string
  placeLabel: string
  /** Whether one can be generated with no sheet. */
  sheetOptional?: boolean
  strengthLabel(system?: RuleSystem): string
  kinds(rules: Rules, system?: RuleSystem): Choice[]
  strengths(kind: string | null, rules: Rules, system?: RuleSystem): { value: number; label: string }[]
  generate(request: Request, count: number, rules: Rules): Generated[]
}

const choicesOf = (words: readonly string[]): Choice[] =>
  words.map((value) => ({ value, label: upperFirst(value) }))

const NAME: Field = { key: 'name', label: 'Name', type: 'text' }
const LOOKS: Field = { key: 'looks', label: 'Looks', type: 'paragraph' }
const WANTS: Field = { key: 'wants', label: 'Wants', type: 'paragraph' }

const STORY = ['looks', 'sign', 'voice', 'origin', 'wants', 'taboo', 'bargain', 'laidToRest']

export const GENERATORS: Record<BeingTable, Generator> = {
  spirits: {
    traits: [
      NAME,
      { key: 'attitude', label: 'Attitude', type: 'choice', options: choicesOf(ATTITUDES) },
      ...STORY.map((key): Field => ({ key, label: fieldOf('spirits', key).label, type: 'paragraph' })),
    ],
    lockedWith: { origin: STORY },
    kindLabel: 'Kind',
    placeLabel: 'Found at',
    strengthLabel: ({ spirit } = DEFAULT_SYSTEM) => spirit.strengthLabel,
    kinds: (rules, { spirit } = DEFAULT_SYSTEM) => entryChoices(spirit.kinds, rules),
    strengths(kind, rules, { spirit } = DEFAULT_SYSTEM) {
      const kinds = kind ? [kind] : spirit.kinds.entries(rules).map(({ id }) => id)
      const all = kinds.flatMap((each) => spirit.strengths(each, rules))
      return uniqBy(all, ({ value }) => value).sort((a, b) => a.value - b.value)
    },
    generate: ({ system = DEFAULT_SYSTEM, ...request }, count, rules) =>
      generateSpirits({ ...request, system }, count, rules).map(({ strength, ...values }) => ({
        values,
        kind: values.sheets[system.id]?.kind ?? null,
        strength,
      })),
  },
  mortals: {
    traits: [NAME, LOOKS, WANTS],
    kindLabel: 'Calling',
    placeLabel: 'Found at',
    sheetOptional: true,
    strengthLabel: () => 'Standing',
    kinds: () => choicesOf(CALLINGS),
    strengths: () => STANDINGS.map((label, index) => ({ value: index + 1, label })),
    generate: (request, count, rules) =>
      generateMortals(request, count, rules).map(({ calling, strength, ...values }) => ({
        values,
        kind: calling,
        strength,
      })),
  },
}
