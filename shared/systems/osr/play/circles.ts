import type { Being } from '@shared/campaign'
import { step } from '@shared/base/explained'
import {
  askNumber,
  chooseOne,
  entryNameOf,
  modifierSteps,
  nameOf,
  realmModifiers,
  roll,
  totalModifier,
  withTarget,
  type ActionSpec,
  type ActionSpecs,
  type Play,
  type PlayContext,
  type Procedure,
} from '@shared/rules'
import { signed } from '@shared/base/text'
import { describeMargin, rollD20 } from '../../d20-kit/d20'
import { circles } from '../catalogues'
import { circleRules } from '../house'
import { dtOf, mediumLevel, sceneState, type Circle } from './state'

const topic = 'osr.circles'

export function circleHere(context: PlayContext): Circle | undefined {
  const { locationId } = context.campaign.settings.scene
  return sceneState.of(context, null).circles.find((circle) => circle.locationId === locationId)
}

export const captiveOf = (context: PlayContext): Being | undefined =>
  context.campaign.spirits.get(circleHere(context)?.captiveId)

function setCircle(play: Play, circle: Omit<Circle, 'locationId'> | null): void {
  const { locationId } = play.campaign.settings.scene
  const elsewhere = sceneState.of(play, null).circles.filter((each) => each.locationId !== locationId)
  sceneState.set(play, null, { circles: circle ? [...elsewhere, { ...circle, locationId }] : elsewhere })
}

const changeCircle =
  (circle: Parameters<typeof setCircle>[1], line: string): ActionSpec['run'] =>
  (play) => {
    setCircle(play, circle)
    play.say(line)
  }

/** Shuts a spirit in the circle here, if there is an empty one. */
export function trap(play: Play, spirit: Being): void {
  const circle = circleHere(play)
  if (!circle || captiveOf(play)) return
  setCircle(play, { ...circle, captiveId: spirit.id })
  play.say(`${spirit.name} is inside the ${nameOf(circle.name, play.rules)} circle.`)
}

function* build(play: Play, builder: Being): Procedure {
  const level = circleRules.get(play.rules, 'builderLevel') ? mediumLevel(play, builder) : 0
  const chosen = yield* chooseOne(
    'Which circle?',
    circles.entries(play.rules),
    ({ id, dc, trap: bonus }) => ({
      hint: `DC ${dc}${id === 'master' ? ' or more' : ''}, ${signed(bonus)} to trap`,
    }),
  )
  const extra =
    chosen.baseId === 'master'
      ? yield* askNumber('Added to the DC for its purpose', { min: 0, max: 30, initial: 0 })
      : 0
  const margin = yield* rollD20(
    `${chosen.name} circle`,
    [['Level', level], ...realmModifiers(play, builder)],
    ['DC', chosen.dc + extra],
    (each) => (each < 0 ? 'Flawed' : 'Built'),
  )
  play.say(
    `${describeMargin(margin)}: ${margin < 0 ? 'it would hold nothing' : `${builder.name} stands at its locus`}.`,
  )
  if (margin >= 0)
    setCircle(play, {
      name: entryNameOf(chosen.id, chosen.name, play.rules),
      trap: chosen.trap,
      resist: chosen.resist,
      keeperId: builder.id,
      captiveId: null,
    })
}

export const keeperOf = (context: PlayContext): Being | undefined =>
  context.mortals.find(({ id }) => id === circleHere(context)?.keeperId)

function* breakOut(play: Play, captive: Being, circle: Circle): Procedure {
  const keeper = keeperOf(play)
  const hd = circleRules.get(play.rules, 'captiveHd') ? dtOf(play, captive) : 0
  const level = keeper && circleRules.get(play.rules, 'keeperLevel') ? mediumLevel(play, keeper) : 0
  const winsTies = circleRules.get(play.rules, 'keeperTies')
  const [itsLaws, keeperLaws] = [realmModifiers(play, captive), keeper ? realmModifiers(play, keeper) : []]
  const breaks = ([its = 0, theirs = 0]: number[]): boolean =>
    its + hd + totalModifier(itsLaws) >=
    theirs + level + totalModifier(keeperLaws) + circle.trap + Number(winsTies)
  const faces = yield* roll({
    label: 'Contest of wills',
    dice: [captive.name, keeper?.name ?? 'The circle alone'].map((label) => ({ label, expression: '1d20' })),
    steps: [
      step(`${captive.name}’s HD`, signed(hd)),
      ...modifierSteps(itsLaws),
      step(keeper ? `${keeper.name}’s level` : 'Nobody at the locus', signed(level)),
      ...modifierSteps(keeperLaws),
      step(
        `${nameOf(circle.name, play.rules)} circle, which ${winsTies ? 'wins' : 'loses'} ties`,
        signed(circle.trap),
      ),
    ],
    outcome: (rolled) => (breaks(rolled) ? 'The circle breaks' : 'The circle holds'),
  })
  if (!breaks(faces)) return play.say(`${captive.name} stays trapped.`)
  setCircle(play, null)
  play.say(`${captive.name} is free.`)
}

export function keeperActions(context: PlayContext, mortal: Being): ActionSpecs {
  const circle = circleHere(context)
  return [
    {
      label: 'Build a circle',
      topic,
      barred: captiveOf(context) && 'The circle here holds a captive, whom a new one would free.',
      run: (play) => build(play, mortal),
    },
    circle &&
      circle.keeperId !== mortal.id && {
        label: 'Take the locus',
        topic,
        run: changeCircle(
          { ...circle, keeperId: mortal.id },
          `${mortal.name} now keeps the ${nameOf(circle.name, context.rules)} circle.`,
        ),
      },
  ]
}

export function captiveAction(context: PlayContext, spirit: Being): ActionSpec | null {
  const circle = circleHere(context)
  if (circle?.captiveId !== spirit.id) return null
  return { label: 'Break the circle', common: true, topic, run: (play) => breakOut(play, spirit, circle) }
}

export function circleActions(context: PlayContext): ActionSpecs {
  const circle = circleHere(context)
  const captive = captiveOf(context)
  if (!circle) return []
  return [
    captive
      ? {
          key: 'Release',
          label: `Release ${captive.name}`,
          topic,
          run: changeCircle(
            { ...circle, captiveId: null },
            `${captive.name} is free, and the circle stands empty.`,
          ),
        }
      : withTarget(
          { label: 'Close the circle on a spirit', ask: 'On which spirit?', topic },
          context.spirits,
          (play, spirit) => trap(play, spirit),
        ),
    {
      label: 'Rub out the circle',
      topic,
      run: changeCircle(
        null,
        captive ? `The circle is gone, and ${captive.name} is free.` : 'The circle is gone.',
      ),
    },
  ]
}
