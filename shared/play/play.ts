import { omit } from 'es-toolkit'
import type { Being, Bond, Draft, JsonFields, Spirit } from '@shared/campaign'
import { seeded, type Random } from '@shared/base/dice'
import { generateSpirit } from '@shared/systems/generate'
import { newSheet, type Play, type RuleSystem } from '@shared/rules'
import { setPresent, updateScene } from './scene/scene'
import { SystemContext, tableOf } from './context'

/** One rule system's hands on a draft, for the length of one procedure or timer. */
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

  setState(being: Being, state: JsonFields): void {
    this.draft.update(tableOf(being), being.id, { state: this.#withOwn(this.latest(being).state, state) })
  }

  setSceneState(state: JsonFields): void {
    updateScene(this.draft, { state: this.#withOwn(this.campaign.settings.scene.state, state) })
  }

  setFields(being: Being, fields: JsonFields): void {
    const sheet = this.sheetOf(being) ?? newSheet('', {})
    const sheets = {
      ...this.latest(being).sheets,
      [this.system.id]: { ...sheet, fields: { ...sheet.fields, ...fields } },
    }
    this.draft.update(tableOf(being), being.id, { sheets })
  }

  addBond(bond: Parameters<Play['addBond']>[0]): Bond {
    return this.draft.put('bonds', { since: this.now, system: this.system.id, ...bond })
  }

  conjure(request: { kind?: string; strength?: number } = {}): Spirit {
    const { terrain, locationId } = this.place
    const seed = String(this.random.int(0, 2 ** 30))
    const generated = generateSpirit({ ...request, seed, system: this.system, terrain }, this.rules)
    // The id comes from the seed, so that an answer naming this spirit still holds when the procedure is rerun.
    const id = `conjured-${seed}-${this.campaign.spirits.size}`
    const spirit = this.draft.put('spirits', { ...generated, id, locationId })
    this.setPresent(spirit, true)
    return spirit
  }

  setPresent(being: Being, present: boolean): void {
    setPresent(this.draft, being, present)
  }

  spend(minutes: number): void {
    this.minutesSpent += Math.ceil(minutes)
  }

  #withOwn(bySystem: Record<string, JsonFields>, own: JsonFields): Record<string, JsonFields> {
    const { id } = this.system
    return Object.keys(own).length > 0 ? { ...bySystem, [id]: own } : omit(bySystem, [id])
  }
}
