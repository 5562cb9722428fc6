import type { Sheet } from '@shared/campaign'
import type { Field, Rules } from '@shared/rules'
import { abilities } from '../catalogues/abilities'
import { conditions, effects, passions } from '../catalogues/afflictions'
import { abilityChoices, kinds } from '../catalogues/kinds'
import { traditionField } from '../catalogues/traditions'
import { BODY, characteristicField } from '../fields'
import { buildOf, has, type Build, type Listed } from './sheet'

const group = 'Abilities'

const LIST_FIELDS: [Listed, Field][] = [
  ['bless', { key: 'blessings', label: 'Blessings', group, type: 'picks', catalogue: effects.id }],
  ['curse', { key: 'curses', label: 'Curses', group, type: 'picks', catalogue: effects.id }],
  ['disease', { key: 'conditions', label: 'Conditions', group, type: 'picks', catalogue: conditions.id }],
  ['passion', { key: 'passions', label: 'Passions', group, type: 'picks', catalogue: passions.id }],
  ['subjugate', { key: 'vassals', label: 'Vassals', group, type: 'picks', amount: 'Intensity' }],
]

export function spiritForm(sheet: Sheet | null, rules: Rules): Field[] {
  const build = sheet && buildOf(sheet, rules)
  const when = (applies: (build: Build) => unknown, ...fields: Field[]): Field[] =>
    !build || applies(build) ? fields : []
  const listed = (build ? [build.kind] : kinds.entries(rules)).flatMap((kind) => kind?.innate ?? [])
  const innate = abilityChoices(listed, rules).filter(({ value }) => !build || listed.includes(value))
  return [
    ...when(({ kind, fields }) => kind?.mind !== 'INS' || fields.int !== null, characteristicField('int')),
    ...when(({ kind, fields }) => kind?.mind !== 'INT' || fields.ins !== null, characteristicField('ins')),
    characteristicField('pow'),
    characteristicField('cha'),
    { key: 'aspect', label: 'Species or element', type: 'text' },
    traditionField(rules),
    {
      key: 'powers',
      label: 'Abilities',
      group,
      type: 'picks',
      catalogue: abilities.id,
      hint: 'Beside those that its type always has.',
    },
    ...LIST_FIELDS.flatMap(([id, field]) => when((spirit) => has(spirit, id), field)),
    ...when(() => innate.length, {
      key: 'lacks',
      label: 'Lacks',
      group,
      type: 'choices',
      catalogue: abilities.id,
      options: innate,
    }),
    { key: 'skills', label: 'Other skills', group, type: 'picks', amount: '%' },
    ...when(
      ({ kind, fields }) => kind?.hosted || BODY.some((key) => fields[key] !== null),
      ...BODY.map((key) => characteristicField(key, 'Host body')),
    ),
  ]
}
