import { clockAfter } from '@shared/world/travel'
import { formatTime, nextDawn } from '@shared/world/calendar'
import type { Being, Bond, BondKind, Campaign, Id, Mortal, Sheet, Spirit } from '@shared/campaign'
import { byIdentity } from '@shared/base/memo'
import {
  currentSheet,
  endOf,
  findBeing,
  isPartyTo,
  isSpirit,
  latestOf,
  rulesOf,
  type Action,
  type PlayContext,
  type Rules,
  type RuleSystem,
  type ScenePlace,
} from '@shared/rules'
import { BOND_KINDS, sheetIn } from '@shared/systems'
import { scenePlace } from './scene/scene'

const placeIn = byIdentity(scenePlace)

/** Most of a large roster has never been played with, and the clock asks again after every happening. */
const playedWith = byIdentity((beings: ReadonlyMap<Id, Being>) =>
  [...beings.values()].filter((being) => Object.keys(being.state).length > 0 && !being.ended),
)

/** A campaign as one rule system sees it. */
export class SystemContext implements PlayContext {
  readonly bondKinds = BOND_KINDS

  constructor(
    protected readonly system: RuleSystem,
    private readonly current: () => Campaign,
  ) {}

  get systemId(): string {
    return this.system.id
  }

  get campaign(): Campaign {
    return this.current()
  }

  get rules(): Rules {
    return rulesOf(this.campaign)
  }

  get now(): number {
    return this.campaign.settings.clock
  }

  get place(): ScenePlace {
    return placeIn(this.campaign)
  }

  get spirits(): Spirit[] {
    const { settings, spirits } = this.campaign
    return settings.scene.spiritIds.flatMap((id) => spirits.get(id) ?? [])
  }

  get mortals(): Mortal[] {
    const { settings, mortals } = this.campaign
    return settings.scene.mortalIds.flatMap((id) => mortals.get(id) ?? [])
  }

  get everyone(): Being[] {
    return [...this.spirits, ...this.mortals]
  }

  sheetOf(being: Being): Sheet | null {
    const latest = latestOf(this.campaign, being)
    const sheet = isSpirit(latest) ? sheetIn(latest, this.system, this.rules) : latest.sheets[this.system.id]
    return sheet ? currentSheet(sheet, this.rules) : null
  }

  withState(): Being[] {
    const { spirits, mortals } = this.campaign
    return [...playedWith(spirits), ...playedWith(mortals)].filter(({ state }) => this.system.id in state)
  }

  bondsOf(kind: BondKind | BondKind[], ...parties: Being[]): Bond[] {
    const kinds = [kind].flat()
    return [...this.campaign.bonds.values()]
      .filter((bond) => bond.system === this.system.id && kinds.includes(bond.kind))
      .filter((bond) => parties.every((party) => isPartyTo(bond, party)))
  }

  partiesTo({ spiritId, mortalId }: Bond): { spirit: Being; mortal: Being } {
    const spirit = this.campaign.spirits.get(spiritId)
    const mortal = this.campaign.mortals.get(mortalId)
    if (!spirit || !mortal) throw new RangeError('A bond has outlived one of its parties.')
    return { spirit, mortal }
  }

  /** What has a length does not end in the minute that it starts, even where time stands still. */
  after(minutes: number): number {
    return Math.max(clockAfter(this.campaign, minutes).clock, this.now + Math.sign(minutes))
  }

  nextDawn(after: number): number {
    return nextDawn(this.campaign.settings.calendar, after)
  }

  formatTime(time: number): string {
    return formatTime(this.campaign.settings.calendar, time)
  }
}

export const contextFor = (campaign: Campaign, system: RuleSystem): PlayContext =>
  new SystemContext(system, () => campaign)

/** What a system offers now. In every system, the dead and the destroyed are barred from acting. */
export const actionsAt = (context: PlayContext, system: RuleSystem): Action[] =>
  (system.play?.actions(context) ?? []).map((action) => {
    const actor = action.actorId && findBeing(context.campaign, action.actorId)
    return actor && actor.ended
      ? { ...action, common: false, barred: `${actor.name} is ${endOf(actor)}.` }
      : action
  })
