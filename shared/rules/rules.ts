import type { Campaign, Homebrew, Id, Settings } from '@shared/campaign'

/** What a campaign changes about the rules. Every rule that reads a house table or a catalogue takes it. */
export interface Rules {
  house: Settings['house']
  homebrew: ReadonlyMap<Id, Homebrew>
}

export const DEFAULT_RULES: Rules = { house: {}, homebrew: new Map() }

export const rulesOf = ({ settings, homebrew }: Pick<Campaign, 'settings' | 'homebrew'>): Rules => ({
  house: settings.house,
  homebrew,
})
