import { findRecord, type Campaign } from '@shared/campaign'
import { withoutMarks } from '@shared/base/secrets'
import { replaceLinks } from './links'
import { namesOf } from './names'

/** For a text that can hold no links: each becomes its words, as a secret part if it led to something unrevealed. */
export const withHiddenNamesMarked = (text: string, campaign: Campaign): string =>
  replaceLinks(text, namesOf(campaign), ({ target, words }) => {
    const record = target && findRecord(campaign, target.table, target.id)
    const isHidden = record && !('revealed' in record && record.revealed)
    return isHidden ? `%%${withoutMarks(words)}%%` : words
  })
