import type { StatblockBody } from '@shared/rules'

/** A rule system may derive secrets from a sheet, which cutting down the campaign cannot remove. */
export const inEdition = <S extends StatblockBody>(statblock: S, edition?: 'gm' | 'player'): S =>
  edition === 'player'
    ? { ...statblock, sections: statblock.sections.filter(({ secret }) => !secret) }
    : statblock
