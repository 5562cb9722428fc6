import type { Being, Bond, Draft, JsonFields, Spirit } from '@shared/campaign'
import { seeded, type Random } from '@shared/base/dice'
import { generateSpirit, loreOf } from '@shared/systems/generate'
import { latestOf, newSheet, tableOf, type Play, type RuleSystem } from '@shared/rules'
import { removeFromPlay, setPresent } from './scene/scene'
import { SystemContext } from './context'

/** What one rule system can do to a draft, for the length of one procedure or timer. */
export class SystemPlay extends SystemContext implements Play {
  readonly lines: string[] = []
  readonly random: Random
  minutesSpent = 0

  constructor(
    system: RuleSystem,
    readonly draft: Draft,
    seed: string,
  ) {
    super(system, () => draft.campaign)
    this.random = seeded(seed)
  }

  say(line: string): void {
    this.lines.push(line)
  }

  setFields(being: Being, fields: JsonFields): void {
    const sheet = this.sheetOf(being) ?? newSheet('', {})
    const sheets = {
      ...latestOf(this.campaign, being).sheets,
      [this.system.id]: { ...sheet, fields: { ...sheet.fields, ...fields } },
    }
    this.draft.update(tableOf(being), being.id, { sheets })
  }

  addBond(bond: Parameters<Play['addBond']>[0]): Bond {
    return this.draft.put('bonds', { since: this.now, system: this.system.id, ...bond })
  }

  endBonds(bonds: Bond[]): void {
    const ids = bonds.map(({ id }) => id)
    this.draft.remove('bonds', ids)
  }

  restateTerms(bond: Bond, before: string, after: string): void {
    if (bond.terms === before) this.draft.update('bonds', bond.id, { terms: after })
  }

  conjure(request: { kind?: string; strength?: number } = {}): Spirit {
    const { terrain, locationId } = this.place
    const seed = String(this.random.int(0, 2 ** 30))
    const generated = generateSpirit(
      { ...request, seed, system: this.system, terrain, lore: loreOf(this.campaign) },
      this.rules,
    )
    // The id comes from the seed, so that an answer naming this spirit still holds when the procedure is rerun.
    const id = `conjured-${seed}-${this.campaign.spirits.size}`
    const spirit = this.draft.put('spirits', { ...generated, id, locationId })
    this.setPresent(spirit, true)
    return spirit
  }

  setPresent(being: Being, present: boolean): void {
    setPresent(this.draft, being, present)
  }

  removeFromPlay(being: Being): void {
    removeFromPlay(this.draft, [being])
  }

  spend(minutes: number): void {
    this.minutesSpent += Math.ceil(minutes)
  }
}
