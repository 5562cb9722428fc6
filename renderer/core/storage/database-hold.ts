import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { beforeClosing, host } from '@renderer/core/host'
import { finishTyping } from '@renderer/core/ui/fields/typing'
import { NewerFormatError } from '@shared/archive'
import { InputError, messageOf } from '@shared/base/errors'
import { useCampaign } from './campaign-store'
import { CampaignDatabase } from './database'
import { databaseName } from './database-name'
import { useLibrary } from './library-store'
import { WindowLock } from './window-lock'

const RELOAD_PATIENCE_MS = 1500
const HANDOVER_PATIENCE_MS = 15_000

/** `elsewhere`: another window edits. `refused`: nothing may be touched. `broken`: the database will not open. */
type Phase = 'starting' | 'ready' | 'elsewhere' | 'refused' | 'broken'

/** This window's hold on the database, from start to close. */
export const useDatabaseHold = defineStore('database-hold', () => {
  const store = useCampaign()
  const library = useLibrary()
  const phase = ref<Phase>('starting')
  const problem = ref('')
  let database: CampaignDatabase | undefined
  let lock: WindowLock | undefined

  async function giveWay(): Promise<boolean> {
    const [closing] = await Promise.allSettled([library.close()])
    if (closing.status === 'rejected') return false
    phase.value = 'elsewhere'
    return true
  }

  async function start(): Promise<void> {
    try {
      database ??= new CampaignDatabase(await databaseName(await host.info()))
      lock ??= new WindowLock(database.name, giveWay)
      if (!(await lock.take(RELOAD_PATIENCE_MS))) return void (phase.value = 'elsewhere')
      await library.start(database)
      phase.value = 'ready'
    } catch (error) {
      problem.value = messageOf(error)
      phase.value = !database || error instanceof NewerFormatError ? 'refused' : 'broken'
    }
  }

  async function takeOver(): Promise<void> {
    if (!(await lock?.askFor(HANDOVER_PATIENCE_MS)))
      throw new InputError('The other window did not let go. It may have changes that it cannot save.')
    await start()
  }

  async function rebuild(): Promise<void> {
    await database?.erase()
    await start()
  }

  beforeClosing(async () => {
    await finishTyping()
    await store.queue?.flush()
  })
  // Vue passes on what was typed between one listener and the next, so these cannot be one.
  useEventListener('beforeunload', finishTyping)
  useEventListener('beforeunload', (event) => {
    if (store.queue?.atRisk) event.preventDefault()
  })

  return { phase, problem, start, takeOver, rebuild }
})
