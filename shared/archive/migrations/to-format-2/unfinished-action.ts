import { isStoredRecord } from '../stored'

const isDropped = (reply: unknown): boolean =>
  isStoredRecord(reply) && typeof reply.asked === 'string' && reply.asked.endsWith(' Summon it anyway?')

/** These actions had the name of a spirit in their ids. */
const withoutName = (id: unknown): unknown =>
  typeof id === 'string'
    ? id
        .replace(/\/(Command|Recall|Give|Release|Break) .*(\/[^/]+)$/s, '/$1$2')
        .replace(/\/Expel .*$/s, '/Expel')
    : id

/**
 * Format 1 kept an unfinished action in the window's own storage, so the window brings it in with this.
 * Choosing a padlocked spirit has replaced one question, whose answer would put the later ones out of step.
 */
export const unfinishedAction = (stored: unknown): unknown =>
  isStoredRecord(stored) && Array.isArray(stored.replies)
    ? { ...stored, id: withoutName(stored.id), replies: stored.replies.filter((reply) => !isDropped(reply)) }
    : stored
