import type { Resolution } from '@shared/exchange/import'

export const RESOLUTIONS: { value: Resolution; label: string }[] = [
  { value: 'ours', label: 'Keep mine' },
  { value: 'both', label: 'Keep both' },
  { value: 'theirs', label: 'Take the vault’s' },
]
