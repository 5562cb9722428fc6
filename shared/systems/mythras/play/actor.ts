import { uniq, upperFirst } from 'es-toolkit'
import type { Being, Id, Sheet } from '@shared/campaign'
import {
  chooseSeveral,
  findBeing,
  isSpirit,
  listedNames,
  PERCENT_A_POINT,
  realmModifiers,
  SheetGap,
  totalModifier,
  type ActionSpecs,
  type Blank,
  type Derived,
  type PlayContext,
  type Procedure,
  type RollModifier,
  type Rules,
} from '@shared/rules'
import { fold } from '@shared/base/text'
import { valueOf } from '../attributes'
import { BODY } from '../fields'
import { graded, GRADES, type Grade } from '../house'
import { mortalProfile, type MortalProfile, type Skill } from '../mortal/profile'
import { spiritProfile, type SpiritProfile } from '../spirit/profile'
import { hasAbility } from '../spirit/sheet'
import { HOPELESS, type Rating } from './contests'
import { influenced, influencesOn, netOf, type Influence } from './afflictions/influences'

const labelOf = (key: string): string => upperFirst(key.replace(/[A-Z]/g, ' $&'))

const CHARACTERISTICS = [...BODY, 'int', 'ins', 'pow', 'cha']

/** The fields behind the figures that a profile leaves out until they are filled in. */
const sourcesOf = (key: string): string[] =>
  key.endsWith('HitPoints') ? ['con', 'siz'] : key === 'influence' ? ['cha'] : []

/** A spirit or mortal with its Mythras sheet worked out. What play has changed is kept in its state. */
export class Actor {
  readonly id: Id
  readonly name: string
  readonly spirit?: SpiritProfile
  readonly mortal?: MortalProfile
  readonly derived: Derived[]

  constructor(
    readonly being: Being,
    sheet: Sheet,
    private readonly rules: Rules,
    readonly influences: Influence[],
    private readonly modifiers: RollModifier[],
  ) {
    this.id = being.id
    this.name = being.name
    if (isSpirit(being)) this.spirit = spiritProfile(sheet, rules)
    else this.mortal = mortalProfile(sheet)
    this.derived = ((this.spirit ?? this.mortal)?.derived ?? []).map((each) => influenced(each, influences))
  }

  get pow(): number {
    return this.#need((this.spirit ?? this.mortal)?.fields.pow, 'magicPoints')
  }

  get intensity(): number {
    return this.number('intensity')
  }

  /** The kind whose special rules it follows. */
  get kindId(): string | undefined {
    return this.spirit?.kind?.baseId
  }

  /** The skill that it fights with in spirit combat. */
  get combat(): Rating {
    const label = this.spirit ? 'Spectral Combat' : this.knows('binding') ? 'Binding' : 'Willpower'
    return this.#rating(label, this.number(this.spirit ? 'spectralCombat' : 'spiritCombat'))
  }

  get damage(): string {
    return String(this.#need(this.derived.find(({ key }) => key === 'spiritDamage')?.value, 'spiritDamage'))
  }

  has(abilityId: string): boolean {
    return this.spirit !== undefined && hasAbility(this.spirit, abilityId)
  }

  knows(skill: Skill): boolean {
    return this.mortal?.skills[skill] != null
  }

  /** A derived number that a procedure cannot do without. */
  number(key: string): number {
    return this.#need(valueOf(this, key), key)
  }

  /** The fields to fill in so that these figures can be worked out. */
  blanks(...keys: string[]): Blank[] {
    const fields: Record<string, unknown> = (this.spirit ?? this.mortal)?.fields ?? {}
    const blank = keys.flatMap((key) => {
      const figure = this.derived.find((each) => each.key === key || each.key === `${key}Base`)
      if (figure) return figure.blanks ?? []
      const unfilled = sourcesOf(key).filter((source) => fields[source] === null)
      return unfilled.length > 0 ? unfilled : key
    })
    return uniq(blank).map((key) => ({
      key,
      name: CHARACTERISTICS.includes(key) ? key.toUpperCase() : labelOf(key),
    }))
  }

  /** Refuses a sheet that lacks any of these figures, naming all its blanks at once. */
  require(...keys: string[]): void {
    if (this.blanks(...keys).length > 0) throw this.#gap(keys)
  }

  skill(key: Skill | 'stealth' | 'discorporate' | 'perceiveUnseen', grade?: Grade): Rating {
    const label = labelOf(key)
    const skills: Partial<Record<string, number | null>> = this.mortal?.skills ?? {}
    const other = this.spirit?.fields.skills.find(({ name }) => fold(name) === fold(label))?.amount
    const cha = this.spirit?.fields.cha
    const base = key === 'influence' && cha != null ? 2 * cha : null
    return this.#rating(label, this.#need(skills[key] ?? valueOf(this, key) ?? other ?? base, key), grade)
  }

  /** Curses and blessings on a skill move the grade of every roll made with it. */
  #rating(skill: string, value: number, asked: Grade = 'Standard'): Rating {
    const { net } = netOf(this.influences.filter((influence) => fold(influence.skill) === fold(skill)))
    const grade = GRADES[Math.max(0, GRADES.indexOf(asked) - net)] ?? 'Hopeless'
    const cause = net === 0 ? '' : `, ${net > 0 ? 'blessed' : 'cursed'} to ${grade}`
    return {
      label: `${this.name}’s ${skill}${cause}`,
      value:
        grade === 'Hopeless'
          ? HOPELESS
          : Math.max(0, graded(value, grade, this.rules) + totalModifier(this.modifiers)),
      modifiers: this.modifiers,
    }
  }

  #gap(keys: string[]): SheetGap {
    const blanks = this.blanks(...keys)
    return new SheetGap(this.being, `${listedNames(blanks)} on the Mythras sheet`, blanks[0]?.key)
  }

  #need<T>(value: T | null | undefined, key: string): T {
    if (value == null) throw this.#gap([key])
    return value
  }
}

export function actorOf(context: PlayContext, being: Being | undefined): Actor | undefined {
  const sheet = being && context.sheetOf(being)
  if (!being || !sheet) return undefined
  return new Actor(
    being,
    sheet,
    context.rules,
    isSpirit(being) ? [] : influencesOn(context, being),
    realmModifiers(context, being, PERCENT_A_POINT),
  )
}

export const findActor = (context: PlayContext, id: Id): Actor | undefined =>
  actorOf(context, findBeing(context.campaign, id))

export function needActor(context: PlayContext, being: Being): Actor {
  const actor = actorOf(context, being)
  if (!actor) throw new SheetGap(being, 'a Mythras sheet')
  return actor
}

/** Those present who have a Mythras sheet. */
export interface Participants {
  context: PlayContext
  spirits: Actor[]
  mortals: Actor[]
}

export function participantsIn(context: PlayContext): Participants {
  const actors = (beings: Being[]): Actor[] => beings.flatMap((being) => actorOf(context, being) ?? [])
  return { context, spirits: actors(context.spirits), mortals: actors(context.mortals) }
}

/** What one part of the rules lets an actor do. */
export type ActorActions = (present: Participants, actor: Actor) => ActionSpecs

/** At least one of them. With only one, the GM is not asked. */
export function* chooseSome(
  label: string,
  among: Actor[],
  max = among.length,
  hint?: (actor: Actor) => string | undefined,
): Procedure<Actor[]> {
  if (among.length === 1) return among
  const options = among.map((actor) => ({ value: actor.id, label: actor.name, hint: hint?.(actor) }))
  const ids = yield* chooseSeveral(label, options, { min: 1, max })
  return among.filter(({ id }) => ids.includes(id))
}
