import type { Being } from '@shared/campaign'
import type { Step } from '@shared/base/explained'
import { actionsOf, applicable, isSpirit, type PlayContext, type PlayRules, type Status } from '@shared/rules'
import type { Figures } from '../sheet'
import { attackAction, combatants, fightActions, fightsOf, fightTimers, ongoingFights } from './combat'
import { hitPointsOf, isDown } from './defeat'
import { adoptDisease, describeDisease } from './disease'
import { mortalActions, spiritActions } from './powers'
import { blanks, mostMagicPoints, profileOf } from './sheets'
import { simulate } from './simulate'
import { beingState, diseaseName, magicPointsOf, setMagicPoints, timersOf } from './state'

function bondLines(context: PlayContext, being: Being): Status[] {
  const spirit = isSpirit(being)
  const labels = {
    possession: spirit ? 'Possessing' : 'Possessed by',
    binding: spirit ? 'Bound to' : 'Has bound',
    disease: spirit ? 'Has infected' : 'Infected by',
  } as const
  return (['possession', 'binding', 'disease'] as const).flatMap((kind) => {
    const others = context.bondsOf(kind, being).map((bond) => {
      const { name } = context.partiesTo(bond)[spirit ? 'mortal' : 'spirit']
      const detail = { possession: bond.terms, binding: '', disease: describeDisease(context, bond) }[kind]
      return detail ? `${name} (${detail})` : name
    })
    return others.length > 0
      ? [{ label: labels[kind], value: others.join('; '), urgent: kind === 'possession' }]
      : []
  })
}

const workingOf = ({ derived }: Figures): Step[] =>
  derived.filter(({ key }) => key === 'spiritCombat' || key === 'spiritDamage').flatMap(({ steps }) => steps)

function beingStatus(context: PlayContext, being: Being): Status[] {
  const profile = profileOf(context, being)
  if (!profile || profile.magicPoints === null) return []
  const { pow, hp, armour, spiritCombat, spiritDamage } = profile
  const { immunities } = beingState.of(context, being)
  return applicable<Status>(
    isDown(context, being) && { label: 'Defeated', value: 'Helpless', urgent: true },
    {
      key: 'magic',
      label: 'Magic points',
      value: magicPointsOf(context, being),
      max: mostMagicPoints(context, being),
      set: (play, points) => setMagicPoints(play, being, points),
    },
    hp !== null && {
      key: 'hp',
      label: 'Hit points',
      value: hitPointsOf(context, being),
      max: hp,
      set: (play, left) => beingState.set(play, being, { wounds: Math.max(0, Math.round(hp - left)) }),
    },
    pow !== null && { label: 'POW', value: pow, folded: true },
    spiritDamage !== null && {
      label: 'Spirit Combat',
      value: `${spiritCombat}%, ${spiritDamage}`,
      steps: workingOf(profile),
    },
    armour > 0 && { label: 'Spirit armour', value: armour, folded: true },
    ...bondLines(context, being),
    ...immunities.map(({ disease, until }) => ({
      label: `Immune to ${diseaseName(context, disease)}`,
      value: `until ${context.formatTime(until)}`,
    })),
  )
}

const sceneStatus = (context: PlayContext): Status[] =>
  fightsOf(context).map(({ first, second, round }) => ({
    label: `${first.name} and ${second.name}`,
    value: round === 0 ? 'A warning has been given' : `Round ${round} fought`,
  }))

export const playRules: PlayRules = {
  actions: (context) => [
    ...actionsOf(null, fightActions(context)),
    ...context.everyone
      .filter((being) => profileOf(context, being)?.pow != null)
      .flatMap((being) => {
        const powers = (isSpirit(being) ? spiritActions : mortalActions)(context, being)
        return actionsOf(being, [attackAction(context, being), ...powers], isDown(context, being))
      }),
  ],
  status: (context, being) => (being ? beingStatus(context, being) : sceneStatus(context)),
  combatants,
  ongoing: ongoingFights,
  blanks,
  timers: (context) => [
    ...fightTimers(context),
    ...context.withState().flatMap((being) => timersOf(context, being)),
  ],
  bonds: {
    binding: { about: 'Nobody else can bind the spirit until it is released.' },
    possession: { about: 'It ends when the spirit is brought to 0 magic points.' },
    disease: {
      about: 'Each new infection worsens it, and overcoming the spirit cures it.',
      summary: describeDisease,
      adopt: adoptDisease,
    },
  },
  simulate,
}
