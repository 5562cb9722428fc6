import { expect, it } from 'vitest'
import { parseRecord } from '@shared/campaign'
import { DEFAULT_RULES } from '@shared/rules'
import { checkRules } from '.'

const check = (kind, system) => () =>
  checkRules(
    'bonds',
    parseRecord('bonds', { id: 'a', spiritId: 'b', mortalId: 'c', since: 0, kind, system }),
    DEFAULT_RULES,
  )

it('takes a kind of bond that any system adds, and refuses one that none does', () => {
  for (const kind of ['pact', 'fetish', 'oppression', 'hosting']) expect(check(kind, null)).not.toThrow()
  for (const system of [null, 'mythras']) expect(check('constructor', system)).toThrow('must be one of pact')
})

it('keeps the bond of a system that this version does not know', () => {
  expect(check('geas', 'later')).not.toThrow()
})
