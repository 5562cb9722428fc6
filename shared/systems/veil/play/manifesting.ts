import { upperFirst } from 'es-toolkit'
import type { Being, Spirit } from '@shared/campaign'
import {
  applicable,
  pickedEntry,
  withTarget,
  type ActionSpec,
  type ActionSpecs,
  type Play,
  type PlayContext,
  type Procedure,
  type Timer,
} from '@shared/rules'
import { powers } from '../catalogues'
import { checkRulings } from '../house'
import {
  MANIFESTATION_LEVELS,
  outcomeAt,
  type ManifestationLevel,
  type VeilOutcome,
} from '@shared/world/veil'
import { readFields } from '../sheet'
import { apparitionBonus, reachAcross, requireStrength, strengthOf, veilCheck, whyNoCheck } from './checks'
import { spiritState } from './state'

const BECOMES: Record<ManifestationLevel, string> = {
  presence: 'is a Presence: unseen, and seeing clearly',
  apparition: 'is an Apparition, with +4 to checks to act',
  manifestation: 'is fully manifested, and acts without checks',
}

export const withdraw = (play: Play, spirit: Being): void =>
  spiritState.set(play, spirit, { level: null, until: null, renews: false })

function fade(play: Play, spirit: Being): void {
  withdraw(play, spirit)
  play.say(`${spirit.name} fades back into the Liminal.`)
}

export function cross(play: Play, spirit: Being, level: ManifestationLevel): void {
  const { chimera, manifestMinutes } = requireStrength(play, spirit)
  const until = chimera ? null : play.after(manifestMinutes)
  spiritState.set(play, spirit, { level, until })
  play.say(
    `${spirit.name} ${BECOMES[level]}, until ${until === null ? 'it crosses back' : play.formatTime(until)}.`,
  )
}

/** A first check sets the level. A later one holds the level on any success, and may raise it. */
function* manifest(play: Play, spirit: Being): Procedure {
  const { chimera } = requireStrength(play, spirit)
  const { level: held } = spiritState.of(play, spirit)
  const reached = (margin: number): VeilOutcome => {
    const rolled = outcomeAt(margin, chimera, play.rules)
    if (rolled === 'fails' || !held) return rolled
    return MANIFESTATION_LEVELS.indexOf(rolled) > MANIFESTATION_LEVELS.indexOf(held) ? rolled : held
  }
  const extra = checkRulings.get(play.rules, 'apparitionRenews') ? [apparitionBonus(held)] : []
  const level = reached(yield* veilCheck(play, spirit, (margin) => upperFirst(reached(margin)), extra))
  if (level === 'fails') return held ? fade(play, spirit) : play.say(`The Veil holds ${spirit.name} back.`)
  cross(play, spirit, level)
}

function* crossBack(play: Play, spirit: Being): Procedure {
  const margin = yield* veilCheck(play, spirit, (each) => (each < 0 ? 'Stays' : 'Crosses back'))
  if (margin < 0) return play.say(`${spirit.name} is held on this side.`)
  fade(play, spirit)
}

function usePower(context: PlayContext, spirit: Spirit): ActionSpec | null {
  const own = readFields(context.sheetOf(spirit)?.fields).powers.map((pick, index) => ({
    id: String(index),
    name: pick.name,
    alwaysChecks: pickedEntry(powers, pick, context.rules)?.alwaysChecks,
  }))
  const anything = { id: 'other', name: 'Touch or move something', alwaysChecks: false }
  const spec = {
    label: 'Use a power',
    ask: 'Which power?',
    topic: 'veil.checks',
    barred: whyNoCheck(context, spirit),
  }
  return withTarget(spec, [...own, anything], function* (play, { name, alwaysChecks }) {
    const works = yield* reachAcross(play, spirit, alwaysChecks)
    play.say(`${name}: ${works ? 'it takes effect' : 'nothing comes through'}.`)
  })
}

export function manifestingActions(context: PlayContext, spirit: Spirit): ActionSpecs {
  const { level, until, renews, resonant } = spiritState.of(context, spirit)
  const barred = whyNoCheck(context, spirit)
  const stays = level !== null && until === null
  const check = { key: 'check', common: true, barred }
  return [
    context.bondsOf('possession', spirit).length === 0 &&
      (stays
        ? { ...check, label: 'Cross back', topic: 'veil.chimera', run: (play) => crossBack(play, spirit) }
        : {
            ...check,
            label: level ? 'Renew' : 'Veil Check',
            topic: 'veil.manifestation',
            run: (play) => manifest(play, spirit),
          }),
    usePower(context, spirit),
    strengthOf(context, spirit) && {
      key: 'resonance',
      label: resonant ? 'Lose resonance' : 'Gain resonance',
      topic: 'veil.checks',
      run: (play) => {
        spiritState.set(play, spirit, { resonant: !resonant })
        play.say(`The scene ${resonant ? 'no longer feeds' : 'feeds'} ${spirit.name}.`)
      },
    },
    until !== null && {
      key: 'renews',
      label: renews ? 'Let it fade when time is up' : 'Roll to stay when time is up',
      topic: 'veil.manifestation',
      run: (play) => {
        spiritState.set(play, spirit, { renews: !renews })
        play.say(
          `At ${play.formatTime(until)}, ${renews ? 'it will fade' : 'the clock will stop for its Veil Check'}.`,
        )
      },
    },
    level && {
      label: 'Withdraw',
      barred: stays ? 'A Chimera needs a Veil Check to cross back.' : undefined,
      topic: 'veil.liminal',
      run: (play) => fade(play, spirit),
    },
  ]
}

export function manifestingTimers(context: PlayContext, spirit: Being): Timer[] {
  const { level, until, renews, dayEnds } = spiritState.of(context, spirit)
  // Only the scene has a DC to roll against, so a spirit that has left it simply fades.
  const here = renews && context.spirits.find(({ id }) => id === spirit.id)
  const rolls = here && !whyNoCheck(context, here)
  return applicable<Timer>(
    level &&
      until !== null && {
        id: `${spirit.id}/manifested`,
        at: until,
        label: rolls ? `${spirit.name} rolls to stay` : `${spirit.name}’s ${upperFirst(level)} ends`,
        run: rolls ? (play) => manifest(play, spirit) : (play) => fade(play, spirit),
      },
    dayEnds !== null && {
      id: `${spirit.id}/day`,
      at: dayEnds,
      label: `${spirit.name} starts a new day of Veil Checks`,
      run: (play) =>
        spiritState.set(play, spirit, { dayEnds: null, checksUsed: 0, cannotOppress: [], cannotPossess: [] }),
    },
  )
}
