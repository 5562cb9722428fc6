import {
  applyDiff,
  edited,
  emptyCampaign,
  type Being,
  type Campaign,
  type Draft,
  type InputOf,
} from '@shared/campaign'
import type { Action, Answer, Prompt, RuleSystem } from '@shared/rules'
import { checkCampaignRules, findSystem } from '@shared/systems'
import { DEFAULT_RULES } from '@shared/rules'
import {
  advanceClock,
  allTimers,
  oddsOf,
  perform,
  setPresent,
  contextFor,
  updateScene,
  type Passage,
} from '..'

type Extra<T extends 'spirits' | 'mortals'> = Partial<InputOf<T>> & { sheetKind?: string }

/** A campaign with one scene, played with scripted dice. Ids are names, and it starts at noon. */
export class Game {
  campaign: Campaign = emptyCampaign({ name: 'Test' })
  /** The prompts and log lines of the last action. */
  prompts: Prompt[] = []
  lines: string[] = []
  readonly system: RuleSystem

  constructor(systemId: string, place: Partial<InputOf<'locations'>> = {}) {
    this.system = findSystem(DEFAULT_RULES, systemId)!
    this.edit((draft) =>
      updateScene(draft, { locationId: draft.put('locations', { id: 'Here', name: 'Here', ...place }).id }),
    )
  }

  get context() {
    return contextFor(this.campaign, this.system)
  }

  edit(change: (draft: Draft) => unknown) {
    this.campaign = edited(this.campaign, change)
    checkCampaignRules(this.campaign)
  }

  /** Adds someone to the scene, with these fields on their sheet. */
  spirit(name: string, fields: object, extra: Extra<'spirits'> = {}) {
    return this.#add('spirits', name, fields, extra)
  }

  mortal(name: string, fields: object, extra: Extra<'mortals'> = {}) {
    return this.#add('mortals', name, fields, extra)
  }

  being(name: string): Being {
    return (this.campaign.spirits.get(name) ?? this.campaign.mortals.get(name))!
  }

  /** The action with this label, by an actor or (null) the scene; undefined if it is not offered. */
  action(actor: string | null, label: string | RegExp) {
    const offered = this.system.play!.actions(this.context)
    return offered.find((action) => (action.actorId ?? null) === actor && matches(action.label, label))
  }

  /**
   * Runs an action with exactly these answers, or fails. A roll of one thing may be a bare number,
   * and a choice may be an option's value or label.
   */
  act(actor: string | null, label: string | RegExp, ...answers: Answer[]) {
    const action = this.action(actor, label)
    if (!action) throw new Error(`${actor ?? 'The scene'} is not offered ${label}`)
    return this.#run(action, answers)
  }

  /** Answers the roll that the clock stopped for. */
  resolveDue(...answers: Answer[]) {
    const due = allTimers(this.campaign).find(({ at }) => at <= this.campaign.settings.clock)
    if (!due) throw new Error('Nothing is due')
    return this.#run(due, answers)
  }

  wait(minutes: number) {
    let passage!: Passage
    this.edit((draft) => (passage = advanceClock(draft, this.campaign.settings.clock + minutes)))
    return passage
  }

  /** The status lines of someone or (null) the scene, as label → value. */
  status(name: string | null) {
    const lines = this.system.play!.status(this.context, name === null ? null : this.being(name))
    return Object.fromEntries(lines.map(({ label, value }) => [label, value]))
  }

  /** The odds that the last action showed for one of its rolls, as outcome → chance. */
  odds(roll = 0) {
    const prompt = this.prompts.filter((asked) => asked.kind === 'roll')[roll]!
    return Object.fromEntries(oddsOf(prompt).map(({ outcome, chance }) => [outcome, chance]))
  }

  #add(
    table: 'spirits' | 'mortals',
    name: string,
    fields: object,
    { sheetKind = '', ...extra }: Extra<typeof table>,
  ) {
    const sheets = { [this.system.id]: { kind: sheetKind, fields: { ...fields } } }
    this.edit((draft) => setPresent(draft, draft.put(table, { id: name, name, sheets, ...extra }), true))
    return this.being(name)
  }

  #run({ label, run }: Pick<Action, 'label' | 'run'>, answers: Answer[]) {
    const replies: { answer: Answer }[] = []
    this.prompts = []
    for (;;) {
      const progress = perform(
        this.campaign,
        { system: this.system, title: label, run, seed: 'test' },
        replies,
      )
      const answer = answers[replies.length]
      if (!progress.prompt) {
        if (answer !== undefined)
          throw new Error(`${label} used only ${replies.length} of ${answers.length} answers`)
        this.campaign = applyDiff(this.campaign, progress.diff)
        checkCampaignRules(this.campaign)
        return (this.lines = progress.lines)
      }
      if (answer === undefined) throw new Error(`${label} still asks: ${JSON.stringify(progress.prompt)}`)
      this.prompts.push(progress.prompt)
      replies.push({ answer: spelledOut(progress.prompt, answer) })
    }
  }
}

const matches = (text: string, wanted: string | RegExp) =>
  typeof wanted === 'string' ? text === wanted : wanted.test(text)

function spelledOut(prompt: Prompt, answer: Answer): Answer {
  if (prompt.kind === 'roll' && typeof answer === 'number') return [answer]
  if (prompt.kind === 'choice') return prompt.options.find(({ label }) => label === answer)?.value ?? answer
  return answer
}
