import { uniqBy, upperFirst } from 'es-toolkit'
import type { Sheet } from '@shared/campaign'
import {
  derivedRows,
  filledRow,
  pickEntries,
  plainRow,
  traitEntries,
  withCurrentNames,
  type CataloguePick,
  type Rules,
  type StatblockBody,
  type StatEntry,
} from '@shared/rules'
import { fold } from '@shared/base/text'
import { figuresOf, powerOf, readFields, SKILL_NAMES } from './sheet'
import { powerLabel, spells, type Spell } from './spells'

const DEFILER = 'Wrings 1 more mana from poor land, killing its plants.'

function howCast(spell: Spell): string {
  const time = spell.time ? ` (${spell.time})` : ''
  return `${upperFirst(spell.level)} ${spell.casting}${time}, power ${powerLabel(spell)}`
}

export function statblock(kind: string, sheet: Sheet, rules: Rules): StatblockBody {
  const fields = readFields(withCurrentNames(sheet.fields, rules))
  const { derived } = figuresOf(sheet, rules)
  const atPower = (list: CataloguePick[]): StatEntry[] =>
    pickEntries(spells, list, rules, (spell, pick) => {
      const power = powerOf(pick, rules)
      const strain = list === fields.powers && power > (fields.powerLevel ?? power) ? ', at a strain' : ''
      return `Power ${power}${strain}. ${spell.description}`
    })
  const withOddRules = uniqBy(
    [...fields.powers, ...fields.prepared],
    ({ entryId, name }) => entryId ?? fold(name),
  )
  const skills = fields.paths.map(
    ({ name, amount }) => `${name} (${SKILL_NAMES[(amount ?? 1) - 1] ?? amount})`,
  )
  return {
    subtitle: fields.powerLevel ? `${kind}, power level ${fields.powerLevel}` : kind,
    characteristics:
      fields.powerLevel === null && skills.length > 0
        ? []
        : [plainRow('Power level', fields.powerLevel), ...derivedRows(derived, 'strainLevel')],
    rows: [
      ...filledRow('Paths', skills.join(', ')),
      ...derivedRows(derived, 'main', 'reserve', 'reserveUsed'),
      ...filledRow('Focus', fields.focus),
    ],
    sections: [
      { title: 'Nature', entries: traitEntries([fields.defiler, 'Defiler', DEFILER, 'rip.defilers']) },
      { title: 'Innate powers', abilities: true, entries: atPower(fields.powers) },
      {
        title: 'Prepared spells',
        entries: pickEntries(
          spells,
          fields.prepared,
          rules,
          (spell) => `${howCast(spell)}. ${spell.description}`,
        ),
      },
      { title: 'Consumables', entries: atPower(fields.consumables) },
      {
        title: 'Odd rules (house)',
        secret: true,
        entries: pickEntries(spells, withOddRules, rules, (spell) => spell.oddRule ?? '')
          .filter(({ text, reference }) => text && reference)
          .map((entry) => ({ ...entry, name: `Rule of ${entry.name}` })),
      },
    ],
  }
}
