import { clamp, upperFirst } from 'es-toolkit'
import type { Being, Bond } from '@shared/campaign'
import { seeded } from '@shared/base/dice'
import { step } from '@shared/base/explained'
import { isSpirit, applicable, type Status, type PlayContext } from '@shared/rules'
import { percent, signed } from '@shared/base/text'
import { totalOf } from '../../d20-kit/d20'
import { readMortal } from '../mortal'
import { chanceOfAtLeast, MANIFESTATION_LEVELS, mayActOnHolyGround, veilOdds } from '@shared/world/veil'
import { readFields } from '../sheet'
import { drawSigns } from '../signs'
import { bonusesOf, strengthOf, forToday } from './checks'
import { oppressionOn, setOppression, willSaveOf } from './oppression'
import { FAILURES_TO_ANCHOR } from './possession'
import { mortalState, oppressionState, possessionState, spiritState } from './state'

const gripOf = (context: PlayContext, bond: Bond): string =>
  bond.due === null ? 'anchored' : `next save ${context.formatTime(bond.due)}`

function possessorStatus(context: PlayContext, bond: Bond): Status[] {
  const { mortal } = context.partiesTo(bond)
  const { hd, ac, saves, movement, attacks } = readMortal(context.sheetOf(mortal)?.fields)
  const line = [hd && `HD ${hd}`, ac && `AC ${ac}`, saves, movement, attacks].filter(Boolean).join('; ')
  return [
    { label: 'Possessing', value: `${mortal.name}, ${gripOf(context, bond)}`, urgent: true },
    { label: 'Fights as its host', value: line || `No figures on ${mortal.name}’s sheet` },
  ]
}

function stateOf(context: PlayContext, spirit: Being): Status {
  const { level, until } = spiritState.of(context, spirit)
  const lasts = until === null ? 'it crosses back' : context.formatTime(until)
  return { label: 'State', value: level ? `${upperFirst(level)}, until ${lasts}` : 'In the Liminal' }
}

function spiritStatus(context: PlayContext, spirit: Being): Status[] {
  const strength = strengthOf(context, spirit)
  if (!strength) return []
  const { level, until, checksUsed, modifier, resonant } = spiritState.of(context, spirit)
  const sheet = context.sheetOf(spirit)
  const [possession] = context.bondsOf('possession', spirit)
  const bonuses = bonusesOf(context, spirit)
  const bonus = totalOf(bonuses)
  const odds = veilOdds(
    { bonus, resonanceBonus: 0, chimera: strength.chimera },
    context.place.dc.value,
    context.rules,
  )
  const barred = context.place.holy && isSpirit(spirit) && !mayActOnHolyGround(spirit, context.rules)
  return applicable<Status>(
    ...(possession ? possessorStatus(context, possession) : [stateOf(context, spirit)]),
    level
      ? { label: 'Checks left', value: 'No limit while manifested' }
      : {
          key: 'checks',
          label: 'Checks left',
          value: Math.max(0, strength.checksPerDay - checksUsed),
          max: strength.checksPerDay,
          set: (play, left) =>
            forToday(play, spirit, { checksUsed: Math.round(strength.checksPerDay - left) }),
        },
    {
      key: 'bonus',
      label: 'Check bonus',
      folded: true,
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
      value: drawSigns(sheet?.kind ?? '', seeded(`${spirit.id}/${until}`), context.rules),
      readAloud: true,
    },
  )
}

function willStatus(context: PlayContext, mortal: Being): Status[] {
  const { bonuses, target } = willSaveOf(context, mortal)
  const needed = target - totalOf(bonuses)
  const steps = [step('Target', target), ...bonuses.map(([label, value]) => step(label, signed(value)))]
  return [
    { label: 'Will save', value: `${needed} or more`, steps, folded: true },
    {
      label: 'Chance to resist',
      value: percent(clamp((21 - needed) / 20, 0, 1)),
      steps: [step('Needed on 1d20', needed)],
    },
  ]
}

function mortalStatus(context: PlayContext, mortal: Being): Status[] {
  const { hd, ac, hp, sensitive } = readMortal(context.sheetOf(mortal)?.fields)
  const penalty = oppressionOn(context, mortal)
  const presence = context.spirits.some((spirit) => spiritState.of(context, spirit).level === 'presence')
  return applicable<Status>(
    ...willStatus(context, mortal),
    ...context.bondsOf('oppression', mortal).map((bond): Status => {
      const { spirit } = context.partiesTo(bond)
      return {
        key: bond.id,
        label: `Oppression by ${spirit.name}`,
        value: oppressionState.of(context, bond).levels,
        set: (play, levels) => setOppression(play, spirit, mortal, Math.round(levels)),
      }
    }),
    penalty > 0 && {
      label: 'Penalty',
      value: signed(-penalty),
      steps: [step('To Will saves, and to rolls against things of the oppressor’s nature', -penalty)],
    },
    ...context.bondsOf('possession', mortal).flatMap((bond): Status[] => [
      {
        label: 'Possessed by',
        value: `${context.partiesTo(bond).spirit.name}, ${gripOf(context, bond)}`,
        urgent: true,
      },
      { label: 'Failed saves', value: possessionState.of(context, bond).failures, max: FAILURES_TO_ANCHOR },
    ]),
    hp !== null && {
      key: 'hp',
      label: 'Hit points',
      value: Math.max(0, hp - mortalState.of(context, mortal).damage),
      max: hp,
      set: (play, left) => mortalState.set(play, mortal, { damage: Math.max(0, Math.round(hp - left)) }),
    },
    hd !== null && { label: 'HD', value: hd, folded: true },
    ac !== null && { label: 'AC', value: ac, folded: true },
    sensitive && { label: 'Sensitive', value: presence ? 'May notice the Presence' : 'To spirits' },
  )
}

export function status(context: PlayContext, being: Being | null): Status[] {
  if (!being) return []
  return isSpirit(being) ? spiritStatus(context, being) : mortalStatus(context, being)
}
