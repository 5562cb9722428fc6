import { upperFirst } from 'es-toolkit'
import type { Being } from '@shared/campaign'
import { step } from '@shared/base/explained'
import { derivedRow, listedNames, type Maybe, type PlayContext, type Status } from '@shared/rules'
import { counted } from '@shared/base/text'
import { valueOf } from '../attributes'
import { abilities } from '../catalogues/abilities'
import { describeChange, pickLabel } from '../spirit/particulars'
import { particulars } from '../spirit/sheet'
import { actorOf, findActor, type Actor } from './actor'
import { bindingState, possessionState } from './bond-state'
import { bindingsOf, inPossession, isBound, actorBonds } from './bonds'
import { DAMAGE_OPTIONS, restrainerOf, standing } from './combat/fight'
import { currentFight, damageOptionOf, storeFight } from './combat/store'
import { percentOf, stepsOf } from './contests'
import { describeIllness } from './afflictions/disease'
import { banishIfWraith } from './endings'
import { pools, isHelpless, maxPoints, pointsOf, POOL_KEYS, POOLS, setPoints, stateOf, update } from './state'
import { wordingOf } from './timers'
import { LOCATIONS, wounded } from './afflictions/wounds'

const line = (label: string, value: Maybe<string>): Status[] => (value ? [{ label, value }] : [])

const urgent = (lines: Status[]): Status[] => lines.map((each) => ({ ...each, urgent: true }))

function points(context: PlayContext, actor: Actor): Status[] {
  const state = stateOf(context, actor)
  return POOL_KEYS.flatMap((key): Status[] => {
    const max = maxPoints(actor, key)
    if (max === null || (key === 'tenacity' && !state.tenacity && damageOptionOf(context) !== key)) return []
    const full = pools[key].recoversAt(context, actor)
    const outlook =
      full === null ? step('Recovery', 'Not where it is now') : step('Full again', context.formatTime(full))
    return [
      {
        key,
        label: POOLS[key],
        value: pointsOf(context, actor, key),
        max,
        steps: [step('At full', max), ...(state[key] ? [outlook] : [])],
        set(play, value) {
          setPoints(play, actor, value, key)
          if (key === 'magic' && value <= 0) banishIfWraith(play, actor)
        },
      },
    ]
  })
}

const FIGURES = ['intensity', 'spectralCombat', 'spiritCombat', 'willpower', 'spiritDamage']

const figures = (actor: Actor): Status[] =>
  actor.derived
    .filter(({ key, value }) => value !== null && FIGURES.includes(key))
    .map((figure) => {
      const { key, label, value, steps } = figure
      if (key !== 'spiritCombat' || actor.combat.value === value)
        return { label, value: derivedRow(figure).value, steps }
      return { label, value: percentOf(actor.combat.value), steps: [...steps, ...stepsOf([actor.combat])] }
    })

/** A mortal's other skills that procedures roll most, as any curse or blessing leaves them. */
const skills = (actor: Actor): Status[] =>
  (['willpower', 'trance'] as const)
    .filter((key) => actor.knows(key))
    .map((key) => {
      const rating = actor.skill(key)
      return { label: upperFirst(key), value: percentOf(rating.value), steps: stepsOf([rating]) }
    })

function combat(context: PlayContext, { id }: Actor): Status[] {
  const fight = currentFight(context)
  const fighter = fight?.fighters.find((candidate) => candidate.id === id)
  if (!fight || !fighter) return []
  if (fighter.out) return line('In this fight', 'Out')
  const { actions, fullActions, holding, stunned, reeling, bleeding, blindTo, suppressed } = fighter
  const restrainer = restrainerOf(fight, fighter)
  const unseen = fight.fighters.filter((other) => blindTo.includes(other.id))
  const troubles = [
    holding && 'holding to parry',
    stunned > 0 && `stunned for ${counted(stunned, 'turn')}`,
    reeling > 0 && `no attacks for ${counted(reeling, 'turn')}`,
    bleeding && 'bleeding essence',
    restrainer && `restrained by ${restrainer.name}`,
    unseen.length > 0 && `cannot perceive ${listedNames(unseen)}`,
    ...suppressed.map((ability) => `${abilities.find(context.rules, ability)?.name ?? ability} suppressed`),
  ]
  return [
    {
      key: 'actions',
      label: 'Action Points',
      value: actions,
      max: fullActions,
      set(play, value) {
        const edited = (other: typeof fighter): typeof fighter =>
          other.id === id ? { ...other, actions: Math.max(0, value) } : other
        storeFight(play, { ...fight, fighters: fight.fighters.map(edited) })
      },
    },
    ...line('In this fight', upperFirst(troubles.filter(Boolean).join(', '))),
  ]
}

function body(context: PlayContext, actor: Actor): Status[] {
  const { wounds, embodies } = stateOf(context, actor)
  const spirit = embodies && findActor(context, embodies.spiritId)
  const injuries = LOCATIONS.filter(({ name }) => wounds[name]).map((location): Status => ({
    key: `wound/${location.name}`,
    label: `Damage to the ${location.name}`,
    value: wounds[location.name] ?? 0,
    steps: [step('Hit Points there', valueOf(actor, `${location.part}HitPoints`) ?? 'not set')],
    set: (play, value) =>
      update(play, actor, { wounds: wounded({ ...wounds, [location.name]: 0 }, location, value) }),
  }))
  if (!spirit) return injuries
  const damage: Status = {
    key: 'embodied',
    label: 'Damage in this form',
    value: embodies.damage,
    set: (play, value) => update(play, actor, { embodies: { ...embodies, damage: Math.max(0, value) } }),
  }
  return [...injuries, ...line('Embodies', spirit.name), damage]
}

function mortalBonds(context: PlayContext, actor: Actor): Status[] {
  const held = bindingsOf(context, actor)
  const max = valueOf(actor, 'spiritsHeld') ?? undefined
  const steps = held.map(({ bond, spirit }) => step(spirit.name, bindingState.of(context, bond).vessel))
  const blessings = actor.influences.filter(({ ability }) => ability === 'bless').map(describeChange)
  const illnesses = context.bondsOf('disease', actor.being).map((bond) => describeIllness(context, bond))
  const possessions = actorBonds(context, actor, 'possession').flatMap(({ bond, spirit }) => {
    const { form } = possessionState.of(context, bond)
    const curses = actor.influences.filter((each) => each.ability === 'curse' && each.spirit.id === spirit.id)
    const passions = spirit.spirit ? particulars(spirit.spirit, 'passion').map(pickLabel) : []
    return line(`Possessed by ${spirit.name}`, [form, ...curses.map(describeChange), ...passions].join(', '))
  })
  return [
    ...(held.length > 0 || max ? [{ label: 'Spirits bound', value: held.length, max, steps }] : []),
    ...line('Blessings', blessings.join(', ')),
    ...urgent(possessions),
    ...line('Disease', illnesses.join('; ')),
  ]
}

const spiritBonds = (context: PlayContext, actor: Actor): Status[] => [
  ...bindingsOf(context, actor).flatMap(({ bond, mortal }) => {
    const { vessel, called } = bindingState.of(context, bond)
    const where = vessel === 'fetish' && called ? 'Out of its' : 'In a'
    return line(`Bound by ${mortal.name}`, `${where} ${vessel}`)
  }),
  ...actorBonds(context, actor, 'possession').flatMap(({ bond, mortal }) =>
    urgent(line(`Possesses ${mortal.name}`, possessionState.of(context, bond).form)),
  ),
]

function whereabouts(context: PlayContext, actor: Actor): Status[] {
  const { away, trance, waits } = stateOf(context, actor)
  // Where a bound or possessing spirit is, its bond says.
  const loose = !isBound(context, actor) && !inPossession(context, actor)
  const abroad = actor.spirit ? loose && 'Manifested' : 'Discorporate'
  return [
    ...line('State', away ? abroad : trance && `In trance: ${trance.toLowerCase()}`),
    ...waits.flatMap((wait) => line(wordingOf(context, wait)[0], `until ${context.formatTime(wait.until)}`)),
  ]
}

function sceneStatus(context: PlayContext): Status[] {
  const fight = currentFight(context)
  if (!fight) return []
  const order = standing(fight).map(({ name, initiative }) => step(name, initiative))
  return [
    { label: 'Round', value: fight.round },
    { label: 'Turn', value: fight.fighters[fight.turn]?.name ?? 'Nobody', steps: order },
    ...line('Damage', fight.option !== 'magic' && DAMAGE_OPTIONS[fight.option]),
  ]
}

export function status(context: PlayContext, being: Being | null): Status[] {
  if (!being) return sceneStatus(context)
  const actor = actorOf(context, being)
  if (!actor) return []
  const bonds = actor.spirit ? spiritBonds : mortalBonds
  return [
    ...urgent(line('Defeated', isHelpless(context, actor) && 'Helpless')),
    ...points(context, actor),
    ...[...figures(actor), ...skills(actor)].map((each) => ({ ...each, folded: true })),
    ...[combat, whereabouts, body, bonds].flatMap((part) => part(context, actor)),
  ]
}
