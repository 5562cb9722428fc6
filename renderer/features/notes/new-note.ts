import { ref } from 'vue'
import { useNewRecord } from '@renderer/core/navigation'
import type { Id } from '@shared/campaign'

/** The note just made under a name of its own, whose text takes the focus when it opens. */
export const justNamed = ref<Id | null>(null)

/** Gives a function that makes a note and opens it, ready for typing. */
export function useNewNote(): (name?: string, folder?: string) => void {
  const newRecord = useNewRecord('notes')
  return (name, folder) =>
    newRecord((draft) => {
      const note = draft.put('notes', { name: name ?? 'New note', folder })
      justNamed.value = name ? note.id : null
      return note
    })
}
