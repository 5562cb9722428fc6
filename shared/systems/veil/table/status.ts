import { clamp, upperFirst } from 'es-toolkit'
import type { Being, Bond } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { step } from '@shared/base/explained'
import { bondsOf, isSpirit, partiesTo, those, type Status, type Table } from '@shared/rules'
import { percent, signed } from '@shared/base/text'
import { mayActOnHolyGround } from '@shared/world/veil'
import { totalOf } from '../../d20-kit/d20'
import { readMortal } from '../mortal'
import { chanceOfAtLeast, MANIFESTATION_LEVELS, veilOdds } from '../odds'
import { readFields } from '../sheet'
import { signsOfPresence } from '../signs'
import { bonusesOf, strengthOf, forToday } from './checks'
import { oppressionOn, setOppression, willSaveOf } from './oppression'
import { FAILURES_TO_ANCHOR } from './possession'
import { mortalState, oppressionState, possessionState, spiritState } from './state'

const gripOf = (table: Table, bond: Bond): string =>
  bond.due === null ? 'anchored' : `next save ${table.formatTime(bond.due)}`

function possessorStatus(table: Table, bond: Bond): Status[] {
  const { mortal } = partiesTo(table, bond)
  const { hd, ac, saves, movement, attacks } = readMortal(table.sheetOf(mortal)?.fields)
  const line = [hd && `HD ${hd}`, ac && `AC ${ac}`, saves, movement, attacks].filter(Boolean).join('; ')
  return [
    { label: 'Possessing', value: `${mortal.name}, ${gripOf(table, bond)}`, urgent: true },
    { label: 'Fights as its host', value: line || `No figures on ${mortal.name}’s sheet` },
  ]
}

function stateOf(table: Table, spirit: Being): Status {
  const { level, until } = spiritState.of(table, spirit)
  const lasts = until === null ? 'it crosses back' : table.formatTime(until)
  return { label: 'State', value: level ? `${upperFirst(level)}, until ${lasts}` : 'In the Liminal' }
}

function spiritStatus(table: Table, spirit: Being): Status[] {
  const strength = strengthOf(table, spirit)
  if (!strength) return []
  const { level, until, checksUsed, modifier, resonant } = spiritState.of(table, spirit)
  const sheet = table.sheetOf(spirit)
  const [possession] = bondsOf(table, 'possession', spirit)
  const bonuses = bonusesOf(table, spirit)
  const bonus = totalOf(bonuses)
  const odds = veilOdds(
    { bonus, resonanceBonus: 0, chimera: strength.chimera },
    table.place.dc.value,
    table.rules,
  )
  const barred = table.place.holy && isSpirit(spirit) && !mayActOnHolyGround(spirit, table.rules)
  return those<Status>(
    ...(possession ? possessorStatus(table, possession) : [stateOf(table, spirit)]),
    level
      ? { label: 'Checks left', value: 'No limit while manifested' }
      : {
          label: 'Checks left',
          value: Math.max(0, strength.checksPerDay - checksUsed),
          max: strength.checksPerDay,
          set: (play, left) =>
            forToday(play, spirit, { checksUsed: Math.round(strength.checksPerDay - left) }),
        },
    {
      label: 'Check bonus',
      value: bonus,
      steps: bonuses.map(([label, value]) => step(label, value)),
      set: (play, value) => spiritState.set(play, spirit, { modifier: Math.round(modifier + value - bonus) }),
    },
    resonant && { label: 'Resonating', value: readFields(sheet?.fields).resonance || 'Yes' },
    !level &&
      !possession && {
        label: 'Chance to cross',
        value: barred ? 'None, on holy ground' : percent(chanceOfAtLeast(odds, 'presence')),
        steps: barred
          ? undefined
          : MANIFESTATION_LEVELS.map((each) => step(upperFirst(each), percent(odds[each]))),
      },
    level === 'presence' && {
      label: 'Signs',
      value: signsOfPresence(sheet?.kind ?? '', seeded(`${spirit.id}/${until}`), table.rules),
      readAloud: true,
    },
  )
}

function willStatus(table: Table, mortal: Being): Status[] {
  const { bonuses, target } = willSaveOf(table, mortal)
  const needed = target - totalOf(bonuses)
  const steps = [step('Target', target), ...bonuses.map(([label, value]) => step(label, signed(value)))]
  return [
    { label: 'Will save', value: `${needed} or more`, steps },
    {
      label: 'Chance to resist',
      value: percent(clamp((21 - needed) / 20, 0, 1)),
      steps: [step('Needed on 1d20', needed)],
    },
  ]
}

function mortalStatus(table: Table, mortal: Being): Status[] {
  const { hd, ac, hp, sensitive } = readMortal(table.sheetOf(mortal)?.fields)
  const penalty = oppressionOn(table, mortal)
  const presence = table.spirits.some((spirit) => spiritState.of(table, spirit).level === 'presence')
  return those<Status>(
    ...willStatus(table, mortal),
    ...bondsOf(table, 'oppression', mortal).map((bond): Status => {
      const { spirit } = partiesTo(table, bond)
      return {
        label: `Oppression by ${spirit.name}`,
        value: oppressionState.of(table, bond).levels,
        set: (play, levels) => setOppression(play, spirit, mortal, Math.round(levels)),
      }
    }),
    penalty > 0 && {
      label: 'Penalty',
      value: signed(-penalty),
      steps: [step('To Will saves, and to rolls against things of the oppressor’s nature', -penalty)],
    },
    ...bondsOf(table, 'possession', mortal).flatMap((bond): Status[] => [
      {
        label: 'Possessed by',
        value: `${partiesTo(table, bond).spirit.name}, ${gripOf(table, bond)}`,
        urgent: true,
      },
      { label: 'Failed saves', value: possessionState.of(table, bond).failures, max: FAILURES_TO_ANCHOR },
    ]),
    hp !== null && {
      label: 'Hit points',
      value: Math.max(0, hp - mortalState.of(table, mortal).damage),
      max: hp,
      set: (play, left) => mortalState.set(play, mortal, { damage: Math.max(0, Math.round(hp - left)) }),
    },
    hd !== null && { label: 'HD', value: hd },
    ac !== null && { label: 'AC', value: ac },
    sensitive && { label: 'Sensitive', value: presence ? 'May notice the Presence' : 'To spirits' },
  )
}

export function status(table: Table, being: Being | null): Status[] {
  if (!being) return []
  return isSpirit(being) ? spiritStatus(table, being) : mortalStatus(table, being)
}
