import type {
  Being,
  Bond,
  BondKind,
  Campaign,
  CampaignMap,
  Draft,
  Id,
  JsonFields,
  Minutes,
  Mortal,
  Sheet,
  Spirit,
  Terrain,
  Zone,
} from '@shared/campaign'
import type { Random } from '@shared/base/dice'
import type { Explained, Step } from '@shared/base/explained'
import type { BondKinds } from './bond-kinds'
import type { DrawnGround } from './map-layer'
import type { MaybeProcedure } from './prompts'
import type { Rules } from './rules'

/** A place at one moment. */
export interface ScenePlace {
  name: string
  locationId: Id | null
  dc: Explained
  holy: boolean
  sacred: boolean
  terrain: Terrain | null
  /** The zones that cover it. */
  zones: Zone[]
  /** The realm whose laws hold there. */
  realm: CampaignMap | null
  drawn: DrawnGround | null
}

/**
 * The game as one rule system sees it. Everything here is live: during a procedure it shows the
 * changes so far, and a being passed in stands only for its id, so an old copy will do.
 */
export interface PlayContext {
  readonly systemId: string
  readonly campaign: Campaign
  readonly rules: Rules
  /** Those of every system. */
  readonly bondKinds: BondKinds
  readonly now: Minutes
  /** Where the scene is. */
  readonly place: ScenePlace
  /** Who is present. */
  readonly spirits: Spirit[]
  readonly mortals: Mortal[]
  readonly everyone: Being[]

  /** This system's sheet. A spirit without one gets a conversion, if it has any sheet at all. */
  sheetOf(being: Being): Sheet | null

  /** Every spirit and mortal in the campaign that this system has stored state for, except the dead. */
  withState(): Being[]
  /** This system's bonds of a kind, or of any of several, that all of these beings are party to. */
  bondsOf(kind: BondKind | BondKind[], ...parties: Being[]): Bond[]
  partiesTo(bond: Bond): { spirit: Being; mortal: Being }
  /** What the campaign's clock will say after so many minutes here. In a realm, that is not `now + minutes`. */
  after(minutes: number): Minutes
  nextDawn(after: Minutes): Minutes
  formatTime(time: Minutes): string
}

/** The context of a procedure or a timer. All that it changes is one undoable step. */
export interface Play extends PlayContext {
  readonly draft: Draft
  /** For colour that needs no roll from the GM. It gives the same results each time the procedure is rerun. */
  readonly random: Random
  /** Explains a result, in the log. Rolls are written there already. */
  say(line: string): void

  /** Changes some of the stored fields of a being's sheet, for lasting effects such as lost POW. */
  setFields(being: Being, fields: JsonFields): void
  addBond(
    bond: Omit<Partial<Bond>, 'spiritId' | 'mortalId'> & { kind: BondKind; spiritId: Id; mortalId: Id },
  ): Bond
  endBonds(bonds: Bond[]): void
  /** Brings the terms up to date, unless the GM has put them in words of their own. */
  restateTerms(bond: Bond, before: string, after: string): void
  /** Makes up a spirit of this system, and brings it into the roster and the scene. */
  conjure(request?: { kind?: string; strength?: number }): Spirit
  /** Brings someone from the roster into the scene, or sends them out of it. */
  setPresent(being: Being, present: boolean): void
  /** A death is the same in every rule system: they leave the scene, and stay in the roster. */
  removeFromPlay(being: Being): void
  /** Lets this much time pass here once the procedure is done. */
  spend(minutes: number): void
}

export interface Action {
  /** Unique among this system's actions, and the same for as long as the action is offered. */
  id: string
  /** A verb: "Veil Check". It is shown on the card of whoever does it. */
  label: string
  /** Without one, it belongs to the scene: "Start spirit combat". */
  actorId?: Id
  /** One of the few common actions, which get a button. The others are in a menu. */
  common?: boolean
  /** Why the rules do not allow it now. The GM sees this, and may go ahead regardless. */
  barred?: string
  /** Its topic in the rules reference. */
  topic?: string
  /** May throw an InputError, which changes nothing. */
  run(play: Play): MaybeProcedure
}

interface StatusLine {
  label: string
  value: number | string
  /** Shown as "7 / 14". */
  max?: number
  steps?: Step[]
  /** A condition that must not be overlooked, such as a possession. It heads the card. */
  urgent?: boolean
  /** Text for the GM to read to the players. */
  readAloud?: boolean
  /** A figure that the rules roll with and play seldom changes. The card shows it on demand. */
  folded?: boolean
}

/** A number that the GM can overrule. Its key is unique on the card, which its label may not be. */
interface Settable {
  key: string
  set(play: Play, value: number): void
}

export type Status = StatusLine & (Settable | { key?: undefined; set?: undefined })

/**
 * Something that happens by itself at a fixed moment. Timers are worked out from stored state alone,
 * which is why one long jump of the clock equals many short ones. Firing must change that state, so
 * that the timer is gone or later. If it asks for a roll, the clock stops there.
 */
export interface Timer {
  id: string
  at: Minutes
  label: string
  /** The bond whose due date this is. Other bonds that fall due are announced as debts. */
  bondId?: Id
  run(play: Play): MaybeProcedure
}

/** Someone in a fight, as the strip above the cards shows them. */
export interface Combatant {
  id: Id
  name: string
  /** What they have left, in brief: "9/12 MP". */
  left: string
  side: number
  acting?: boolean
  out?: boolean
}

/** A fight or a trance: it has no timer, and would last for ever if nobody ended it. */
export interface Ongoing {
  /** Unique in its system, and the same for as long as it lasts. */
  id: string
  /** As it stands in a sentence: "the spirit combat", "Asha’s trance". */
  name: string
  /** Anything that changes whenever it is played on. */
  progress: unknown
  /** Asks nothing, and takes no time. */
  end(play: Play): void
}

export interface Simulation {
  /** How each side is assumed to fight. */
  tactics: string
  /** Fights once, and names the ending. */
  fight(random: Random): string
}

export interface BondRules {
  /** What these rules do with such a bond, shown beside it in the ledger. */
  about: string
  /** How it stands, in a few words: "3 levels". */
  summary?(context: PlayContext, bond: Bond): string
  /** Gives one entered by hand the figures and timers of one made in play. An InputError says why it cannot. */
  adopt?(play: Play, bond: Bond): void
}

/** A field of a sheet that has to be filled in, with its name in a sentence. */
export interface Blank {
  key: string
  name: string
}

/** What a rule system does during play. */
export interface PlayRules {
  actions(context: PlayContext): Action[]
  /** The figures on a being's card or, for null, those of the scene, such as whose turn it is. */
  status(context: PlayContext, being: Being | null): Status[]
  /** Everyone who is fighting, in the order of their turns where the rules have turns. */
  combatants?(context: PlayContext): Combatant[]
  /** What the Table offers to end once time passes or the scene moves. For the whole campaign. */
  ongoing?(context: PlayContext): Ongoing[]
  /** The fields that must be filled in before someone with a sheet can fight. */
  blanks?(context: PlayContext, being: Being): Blank[]
  /** For the whole campaign, not only those present. */
  timers(context: PlayContext): Timer[]
  /** The kinds of bond that it adds to the common ones. */
  bondKinds?: BondKinds
  /** The kinds of bond that it acts on even when the GM entered them by hand. */
  bonds?: Partial<Record<BondKind, BondRules>>
  /** A spirit combat between two sides as they stand now. Throws an InputError if one cannot fight. */
  simulate?(context: PlayContext, sides: [Being[], Being[]]): Simulation
}

export const isSpirit = (being: Being): being is Spirit => !('role' in being)
