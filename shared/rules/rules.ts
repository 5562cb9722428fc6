import { byInputs } from '@shared/base/memo'
import type { Campaign, Homebrew, Id, Settings } from '@shared/campaign'

/** What a campaign changes about the rules. Every rule that reads a house table or a catalogue takes it. */
export interface Rules {
  house: Settings['house']
  homebrew: ReadonlyMap<Id, Homebrew>
  /** The GM's own. */
  systems: Campaign['systems']
}

export const DEFAULT_RULES: Rules = { house: {}, homebrew: new Map(), systems: new Map() }

type RulesSource = Pick<Campaign, 'settings' | 'homebrew' | 'systems'>

/** The very same value while its parts are, so that what is worked out from it can be kept. */
export const rulesOf = byInputs(
  ({ settings, homebrew, systems }: RulesSource) => [homebrew, systems, settings.house],
  ({ settings, homebrew, systems }): Rules => ({ house: settings.house, homebrew, systems }),
)
