import type { StyleId, ThemeId } from '@shared/campaign'
import type { Home } from '../motifs'
import type { Theme } from '../theme'
import { churchyard } from './churchyard'
import { city } from './city'
import { desert } from './desert'
import { jungle } from './jungle'
import { north } from './north'
import { steppe } from './steppe'

export const THEMES: Record<ThemeId, Theme> = { churchyard, steppe, north, jungle, desert, city }

export const THEME_CHOICES = Object.entries(THEMES).map(([id, { label }]) => ({
  value: id as ThemeId,
  label,
}))

const BY_STYLE: Partial<Record<StyleId, ThemeId>> = {
  steppe: 'steppe',
  desert: 'desert',
  tundra: 'north',
  island: 'jungle',
}

/** The theme that a map calls for, if it calls for one. */
export const themeFor = ({ style, terrain }: Home): ThemeId | undefined =>
  (style && BY_STYLE[style]) ?? (terrain === 'desert' ? 'desert' : undefined)
