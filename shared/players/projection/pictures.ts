import { recordsOf, type Campaign, type ImageRef } from '@shared/campaign'
import { openPicturesOf, playerView } from '@shared/players/edition'
import { HANDOUT_TABLES, type HandoutRef } from './steering'

/** The record whose lead picture or open text has this picture. One that is revealed is preferred. */
export function holderOfPicture(campaign: Campaign, { hash }: ImageRef): HandoutRef | undefined {
  const holders = HANDOUT_TABLES.flatMap((table) =>
    recordsOf(campaign, table)
      .filter((record) => openPicturesOf(campaign, table, record).some((image) => image.hash === hash))
      .map(({ id }) => ({ table, id })),
  )
  return holders.find(({ table, id }) => playerView(campaign).knows(table, id)) ?? holders[0]
}
