import { range, uniq } from 'es-toolkit'
import { expect, it } from 'vitest'
import { DEFAULT_RULES as rules } from '@shared/rules'
import { builtIn } from '../testing/built-in'
import { sheet, spiritWith, withHomebrew } from '../testing/sheets'
import { generateSpirits, rolledSheet } from '.'

const rolled = (kind, sheets, to) =>
  range(20).map((seed) => rolledSheet({ ...spiritWith(sheets), kind }, builtIn(to), String(seed), rules))

it.each([
  ['Ghost', 'mythras', ['death', 'haunt', 'undeath', 'wraith']],
  ['Ghost', 'rip', ['lich', 'phantom', 'trapped']],
  ['Haunt', 'runequest', ['ghost']],
  ['Disease spirit', 'mythras', ['sickness']],
  ['Salamander', 'mythras', ['elemental']],
  ['Boggart', 'mythras', ['Boggart']],
  ['Ghost', 'osr', ['Ghost']],
])('rolls a sheet for a %s in %s as one of %j', (kind, to, allowed) => {
  expect(allowed).toEqual(expect.arrayContaining(uniq(rolled(kind, {}, to).map((each) => each.kind))))
})

it('rolls it as strong as its other sheet, and of the same element', () => {
  for (const { fields } of rolled(
    'Elemental',
    { runequest: sheet({ pow: 22, element: 'fire' }, 'elemental') },
    'mythras',
  )) {
    expect(fields.aspect).toBe('Fire')
    expect(range(19, 25)).toContain(fields.pow)
  }
})

it('rolls a strong spirit on its kind’s own dice, plus the 7 by which 5D6+6 beats 3D6+6', () => {
  const own = withHomebrew({
    id: 'titan',
    catalogue: 'runequest.kinds',
    name: 'Titan',
    fields: { pow: '1D4+60' },
  })
  const request = { seed: 'a', system: builtIn('runequest'), kind: 'titan', strength: 4 }
  const pows = generateSpirits(request, 50, own).map(({ sheets }) => sheets.runequest.fields.pow)
  expect(uniq(pows).sort()).toEqual([68, 69, 70, 71])
})
