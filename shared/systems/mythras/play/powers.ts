import { upperFirst } from 'es-toolkit'
import { InputError } from '@shared/base/errors'
import {
  askNumber,
  choicesOf,
  choose,
  chooseOne,
  rollOne,
  withTarget,
  yesOrNo,
  type ActionSpec,
  type Maybe,
  type Option,
  type Play,
  type Procedure,
} from '@shared/rules'
import { GRADES, MAX_CHARACTERISTIC, type Grade } from '../house'
import { SKILL_KEYS } from '../mortal/profile'
import type { Actor, ActorActions } from './actor'
import { inPossession, isBound } from './bonds'
import { askForSkill, check, gradedCheck, opposed, succeeded } from './contests'
import {
  goHome,
  magicPoints,
  maxPoints,
  needMagic,
  pointsOf,
  setPoints,
  spendMagic,
  startWait,
  stateOf,
  update,
} from './state'
import { LOCATIONS, rollLocation, wounded } from './afflictions/wounds'

const isHaunt = ({ kindId }: Actor): boolean => kindId === 'haunt'

/** Only a haunt pays to use its powers. */
const invoke = (play: Play, spirit: Actor): void => spendMagic(play, spirit, isHaunt(spirit) ? 1 : 0)

function manifest(play: Play, spirit: Actor): void {
  invoke(play, spirit)
  update(play, spirit, { away: true })
  if (isHaunt(spirit)) startWait(play, spirit, 'manifest', spirit.pow)
  play.say(`${spirit.name} manifests${isHaunt(spirit) ? ` for ${spirit.pow} minutes` : ''}.`)
}

function* miasma(play: Play, spirit: Actor, mortals: Actor[]): Procedure {
  invoke(play, spirit)
  play.say(
    `Dread of Magnitude ${spirit.number('miasmaMagnitude')} spreads for ${spirit.number('miasmaRange')} m.`,
  )
  for (const mortal of mortals) {
    const { lost } = yield* opposed('Miasma', mortal.skill('willpower'), spirit.skill('willpower'))
    play.say(`${mortal.name} ${lost ? 'flees in terror' : 'stands firm'}.`)
  }
}

function* wither(play: Play, spirit: Actor, victim: Actor): Procedure {
  invoke(play, spirit)
  const defends = yield* yesOrNo(`Does ${victim.name} evade, or parry with a magical weapon?`)
  const hits = defends
    ? (yield* opposed('Wither', spirit.combat, yield* askForSkill(play, victim.being, 'defence'))).won
    : succeeded(yield* check('Wither', spirit.combat))
  if (!hits) return play.say(`${victim.name} is untouched.`)
  const rolled = yield* rollOne('Spirit Damage', spirit.damage)
  const location = yield* rollLocation()
  const armour = yield* askNumber('Magical Armour Points there', {
    min: 0,
    max: MAX_CHARACTERISTIC,
    initial: 0,
  })
  const damage = Math.max(0, rolled - armour)
  update(play, victim, { wounds: wounded(stateOf(play, victim).wounds, location, damage) })
  play.say(
    `${victim.name} takes ${damage} to the ${location.name}.${spirit.kindId === 'wraith' ? ' Only magic will heal it.' : ''}`,
  )
}

function* heal(play: Play, spirit: Actor, patient: Actor): Procedure {
  needMagic(play, spirit, 1)
  const { wounds } = stateOf(play, patient)
  const hurt = LOCATIONS.filter(({ name }) => wounds[name]).map((each) => ({ ...each, id: each.name }))
  const location = yield* chooseOne('Which wound?', hurt)
  const max = Math.min(wounds[location.name] ?? 0, pointsOf(play, spirit))
  const healed = yield* askNumber('Hit Points to heal', { min: 1, max, initial: max })
  spendMagic(play, spirit, healed)
  update(play, patient, { wounds: wounded(wounds, location, -healed) })
  play.say(`${patient.name}’s ${location.name} regains ${healed}.`)
}

/** Asks how many Magic Points someone gains, of `available`, and gives them. */
function* replenish(play: Play, receiver: Actor, available = Infinity): Procedure<number> {
  const has = pointsOf(play, receiver)
  const max = Math.min(available, (maxPoints(receiver, 'magic') ?? 0) - has)
  if (max < 1) throw new InputError(`${receiver.name} has no room for more Magic Points.`)
  const gained = yield* askNumber(`Magic Points for ${receiver.name}`, { min: 1, max, initial: max })
  setPoints(play, receiver, has + gained)
  play.say(`${receiver.name} now has ${magicPoints(has + gained)}.`)
  return gained
}

export function* donate(play: Play, giver: Actor, receiver: Actor): Procedure {
  needMagic(play, giver, 1)
  spendMagic(play, giver, yield* replenish(play, receiver, pointsOf(play, giver)))
}

function* defyDemesne(play: Play, spirit: Actor, mortal: Actor): Procedure {
  const { won } = yield* opposed(
    'Defy the demesne',
    yield* askForSkill(play, mortal.being, 'skill'),
    spirit.skill('willpower'),
  )
  play.say(won ? `${mortal.name} overcomes ${spirit.name}’s rule.` : `${spirit.name}’s rule holds.`)
}

function* skillRoll(play: Play, mortal: Actor): Procedure {
  const skills = SKILL_KEYS.filter((key) => mortal.knows(key)).map((id) => ({ id, name: upperFirst(id) }))
  const { id } = yield* chooseOne('Which skill?', skills)
  const grade = yield* choose('How hard?', choicesOf(GRADES) as Option<Grade>[])
  yield* gradedCheck(play, mortal.skill(id, grade), grade)
}

export const powerActions: ActorActions = ({ context, mortals }, actor) => {
  const { away, magic } = stateOf(context, actor)
  const anchored = isBound(context, actor) || inPossession(context, actor)
  const corporeal = mortals.filter((mortal) => !stateOf(context, mortal).away)
  const power = (
    id: string,
    label: string,
    targets: Actor[],
    run: (play: Play, target: Actor) => Procedure,
  ): Maybe<ActionSpec> =>
    actor.has(id) && withTarget({ label, ask: 'On whom?', topic: `mythras.abilities/${id}` }, targets, run)
  return [
    actor.spirit &&
      !away && {
        label: 'Manifest',
        topic: 'mythras.spirit-world',
        barred: !actor.has('manifestation') && 'Without Manifestation, it must be summoned or drawn through.',
        run: (play) => manifest(play, actor),
      },
    actor.spirit &&
      away &&
      !anchored && {
        label: isHaunt(actor) ? 'Fade from sight' : 'Return to the Spirit World',
        topic: 'mythras.magic-points',
        run(play) {
          goHome(play, actor)
          play.say(`${actor.name} is gone from the material world’s sight.`)
        },
      },
    actor.has('miasma') &&
      corporeal.length > 0 && {
        label: 'Miasma',
        topic: 'mythras.abilities/miasma',
        run: (play) => miasma(play, actor, corporeal),
      },
    power('wither', 'Wither', corporeal, (play, victim) => wither(play, actor, victim)),
    power(
      'healing',
      'Heal a wound',
      mortals.filter((mortal) => Object.keys(stateOf(context, mortal).wounds).length > 0),
      (play, patient) => heal(play, actor, patient),
    ),
    power(
      'mana',
      'Give Magic Points',
      mortals.filter((mortal) => stateOf(context, mortal).magic),
      (play, master) => donate(play, actor, master),
    ),
    power('demesne', 'Impose its demesne', mortals, (play, mortal) => defyDemesne(play, actor, mortal)),
    ...['glamour', 'telekinesis'].map(
      (id): Maybe<ActionSpec> =>
        isHaunt(actor) &&
        actor.has(id) && {
          label: upperFirst(id),
          topic: `mythras.abilities/${id}`,
          run: (play) => invoke(play, actor),
        },
    ),
    isHaunt(actor) &&
      magic && {
        label: 'Drain nearby life',
        topic: 'mythras.magic-points',
        *run(play) {
          play.say(`It feeds on plants and animals with POW below ${actor.intensity}.`)
          yield* replenish(play, actor)
        },
      },
    SKILL_KEYS.some((key) => actor.knows(key)) && {
      label: 'Roll a skill',
      topic: 'mythras.rolls',
      run: (play) => skillRoll(play, actor),
    },
  ]
}
