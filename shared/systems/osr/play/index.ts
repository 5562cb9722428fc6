import { describeDuration } from '@shared/world/calendar'
import type { Being, Bond } from '@shared/campaign'
import { step, type Step } from '@shared/base/explained'
import {
  actionsOf,
  applicable,
  isSpirit,
  nameOf,
  pickedEntry,
  pickEntries,
  pickOf,
  rollOne,
  type Play,
  type PlayContext,
  type PlayRules,
  type Procedure,
  type Status,
} from '@shared/rules'
import { signed } from '@shared/base/text'
import { boons, boonText } from '../catalogues'
import { DAMAGE_INTERVAL, describeCost, hostingCost } from '../hosting'
import { readMortal } from '../mortal'
import { rankNumber } from '../ranks'
import { readFields } from '../sheet'
import { captiveAction, captiveOf, circleActions, circleHere, keeperActions, keeperOf } from './circles'
import { adoptHosting, hostingTimers, mediumActions, conPool } from './hosting'
import { hostingState, knownDt, mediumState } from './state'
import { summonerActions } from './summoning'

function* rollBoon(play: Play, spirit: Being): Procedure {
  const all = boons.entries(play.rules)
  const face = yield* rollOne('Boon', `1d${all.length}`, { outcome: (rolled) => all[rolled - 1]?.name ?? '' })
  const boon = all[face - 1]
  const own = readFields(play.sheetOf(spirit)?.fields).boons
  if (!boon || own.some((pick) => pickedEntry(boons, pick, play.rules)?.id === boon.id))
    return play.say('It can already grant that.')
  play.setFields(spirit, { boons: [...own, pickOf(boon)] })
  play.say(`${spirit.name} can grant ${boon.name}, if the GM finds that it suits its Authority.`)
}

const drainOf = (context: PlayContext, bond: Bond): string =>
  `${hostingState.of(context, bond).conPerInterval} CON every ${DAMAGE_INTERVAL} minutes`

function hostingStatus(context: PlayContext, bond: Bond): Status[] {
  const { spirit } = context.partiesTo(bond)
  const powers = hostingState
    .of(context, bond)
    .powers.map(({ name, detail }) => ({ label: nameOf(name, context.rules), hint: detail }))
  const { rank, boons: granted } = readFields(context.sheetOf(spirit)?.fields)
  const safeMinutes = (bond.due ?? context.now) - DAMAGE_INTERVAL - context.now
  const safe = safeMinutes > 0 ? `safe for ${describeDuration(safeMinutes)}, then ` : ''
  return applicable<Status>(
    { label: 'Hosting', value: `${spirit.name}: ${safe}${drainOf(context, bond)}`, urgent: true },
    powers.length > 0 && {
      label: 'Lent powers',
      value: powers.map(({ label }) => label).join(', '),
      steps: powers.flatMap(({ label, hint }) => (hint ? { ...step(label, ''), why: hint } : [])),
    },
    ...pickEntries(boons, granted, context.rules, (boon) => boonText(boon, rank && rankNumber(rank))).map(
      ({ name, text }) => ({ label: name, value: text }),
    ),
  )
}

/** What each spirit present would cost this medium. */
const hostingCosts = (context: PlayContext, level: number): Step[] =>
  context.spirits.flatMap((spirit) => {
    const dt = knownDt(context, spirit)
    return dt === null ? [] : step(`To host ${spirit.name}, DT ${dt}`, describeCost(hostingCost(level, dt)))
  })

function mediumStatus(context: PlayContext, medium: Being): Status[] {
  const { level, con } = readMortal(context.sheetOf(medium)?.fields)
  const { conLost, form } = mediumState.of(context, medium)
  const set = (play: Play, lost: number): void => conPool.setLost(play, medium, Math.round(lost))
  return applicable<Status>(
    level !== null && { label: 'Level', value: level, steps: hostingCosts(context, level) },
    con === null
      ? conLost > 0 && { key: 'con', label: 'CON lost', value: conLost, set }
      : {
          key: 'con',
          label: 'CON',
          value: Math.max(0, con - conLost),
          max: con,
          set: (play, left) => set(play, con - left),
        },
    ...context.bondsOf('hosting', medium).flatMap((bond) => hostingStatus(context, bond)),
    form !== '' && { label: 'In the shape of', value: form },
  )
}

function spiritStatus(context: PlayContext, spirit: Being): Status[] {
  const dt = knownDt(context, spirit)
  const { rank } = readFields(context.sheetOf(spirit)?.fields)
  return applicable<Status>(
    dt !== null && { label: 'Rank', value: rank ? `${rank}, DT ${dt}` : `DT ${dt}` },
    ...context.bondsOf('hosting', spirit).map((bond) => ({
      label: 'Hosted by',
      value: context.partiesTo(bond).mortal.name,
    })),
    captiveOf(context)?.id === spirit.id && { label: 'Trapped', value: 'In the circle' },
  )
}

function sceneStatus(context: PlayContext): Status[] {
  const circle = circleHere(context)
  if (!circle) return []
  return [
    {
      label: 'Circle',
      value: `${nameOf(circle.name, context.rules)}: ${signed(circle.trap)} to trap, ${signed(circle.resist)} against magic across it`,
    },
    { label: 'At the locus', value: keeperOf(context)?.name ?? 'Nobody' },
  ]
}

export const playRules: PlayRules = {
  actions: (context) => [
    ...actionsOf(null, circleActions(context)),
    ...context.spirits
      .filter((spirit) => knownDt(context, spirit) !== null)
      .flatMap((spirit) =>
        actionsOf(spirit, [
          captiveAction(context, spirit),
          { label: 'Roll for a boon', topic: 'osr.authority', run: (play) => rollBoon(play, spirit) },
        ]),
      ),
    ...context.mortals.flatMap((mortal) =>
      actionsOf(mortal, [
        ...(context.sheetOf(mortal)
          ? [...mediumActions(context, mortal), ...keeperActions(context, mortal)]
          : []),
        ...summonerActions(context, mortal),
      ]),
    ),
  ],
  status(context, being) {
    if (!being) return sceneStatus(context)
    return isSpirit(being) ? spiritStatus(context, being) : mediumStatus(context, being)
  },
  timers: hostingTimers,
  bondKinds: { hosting: { holds: 'is hosted by', endsWhen: ['dead', 'destroyed'] } },
  bonds: {
    hosting: {
      about: 'Once the safe time is over, the clock takes CON every 10 minutes.',
      summary: drainOf,
      adopt: adoptHosting,
    },
  },
}
