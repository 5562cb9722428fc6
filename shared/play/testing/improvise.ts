import { applyDiff, edited, emptyCampaign, type Campaign } from '@shared/campaign'
import { oneOf, rollTotal, someOf, type Random } from '@shared/base/dice'
import { InputError } from '@shared/base/errors'
import { generateSpirit } from '@shared/systems/generate'
import { DEFAULT_RULES, picksNamed, type Answer, type Prompt } from '@shared/rules'
import { BOND_KINDS, checkCampaignRules, BUILT_IN_SYSTEMS } from '@shared/systems'
import { SHAMAN } from '@shared/systems/mythras/testing/cast'
import { cardsFor, enterBond, overruling, perform, setPresent, setScenePlace, type Attempt } from '..'

const SHEETS = {
  veil: { fields: { hd: '4', hp: 20, willBonus: 0 } },
  mythras: { fields: { ...SHAMAN, dex: 10, pow: 14 } },
  runequest: { fields: { pow: 16, cha: 14, int: 15, skill: 75, hp: 10, binder: true } },
  osr: { fields: { level: 4, con: 13 } },
  rip: {
    fields: {
      paths: [{ name: 'Shamanic', amount: 2 }],
      prepared: picksNamed('Spirit Sight', 'Ward Against Spirits', 'Hold'),
    },
  },
}

/** Two mortals who can act in every system, a spirit from each, and some debts between them. */
export function anyScene(random: Random): Campaign {
  return edited(emptyCampaign({ name: 'Test', systems: BUILT_IN_SYSTEMS.map(({ id }) => id) }), (draft) => {
    setScenePlace(draft, draft.put('locations', { id: 'Here', name: 'Here', base: 10 }).id)
    const mortals = ['Asha', 'Bran'].map((name) => draft.put('mortals', { id: name, name, sheets: SHEETS }))
    const spirits = BUILT_IN_SYSTEMS.map((system) =>
      draft.put('spirits', {
        ...generateSpirit({ seed: `${random.int(0, 1e6)}`, system }, DEFAULT_RULES),
        id: system.id,
      }),
    )
    for (const being of [...mortals, ...spirits]) setPresent(draft, being, true)
    for (const kind of someOf(random, Object.keys(BOND_KINDS), 3)) {
      const id = enterBond(draft, {
        kind,
        spiritId: oneOf(random, spirits).id,
        mortalId: oneOf(random, mortals).id,
      })
      draft.update('bonds', id, {
        due: random.int(0, 9000),
        every: oneOf(random, [null, random.int(300, 4000)]),
      })
    }
  })
}

export function anyAnswer(prompt: Prompt, random: Random): Answer {
  switch (prompt.kind) {
    case 'roll':
      return prompt.dice.map(({ expression }) => rollTotal(expression, random))
    case 'choice':
      return oneOf(random, prompt.options).value
    case 'several':
      return someOf(random, prompt.options, random.int(prompt.min, prompt.max)).map(({ value }) => value)
    case 'number':
      return random.int(prompt.min, Math.min(prompt.max, prompt.initial + 5))
    case 'text':
      return prompt.initial
  }
}

/** Plays a procedure to its end with random answers. One that the rules refuse changes nothing. */
export function improvise(campaign: Campaign, attempt: Attempt, random: Random): Campaign {
  const replies: { answer: Answer }[] = []
  try {
    for (;;) {
      const progress = perform(campaign, attempt, replies)
      if (!progress.prompt) return applyDiff(campaign, progress.diff)
      replies.push({ answer: anyAnswer(progress.prompt, random) })
    }
  } catch (error) {
    if (error instanceof InputError) return campaign
    throw error
  }
}

/** Does what a restless GM might: any action on any card, barred or not, or a new value for any number. */
export function playAtRandom(start: Campaign, random: Random, moves: number): Campaign {
  let campaign = start
  for (let move = 0; move < moves; move++) {
    const system = oneOf(random, BUILT_IN_SYSTEMS)
    const attempts = cardsFor(campaign, [system]).flatMap(({ being, parts }) =>
      parts.flatMap(({ actions, status }) => [
        ...actions.map(({ label, run }) => ({ system, title: label, run, seed: `${move}` })),
        ...status.filter(({ set }) => set).map((line) => overruling(system, being, line, random.int(-1, 9))),
      ]),
    )
    if (attempts.length > 0) campaign = improvise(campaign, oneOf(random, attempts), random)
  }
  checkCampaignRules(campaign)
  return campaign
}
