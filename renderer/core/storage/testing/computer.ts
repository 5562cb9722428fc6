import 'fake-indexeddb/auto'
import { createPinia, disposePinia, setActivePinia } from 'pinia'
import { onTestFinished } from 'vitest'
import { host } from '@renderer/core/host'
import { backupServices } from '../../../../electron/backups/services'
import { TestHost } from '../../../../electron/backups/testing/test-host'
import { temporaryFolder } from '../../../../electron/testing/folders'
import { useCampaign } from '../campaign-store'
import { CampaignDatabase } from '../database'
import { useLibrary } from '../library-store'

/**
 * The real stores over real backups in a temporary folder, with IndexedDB faked. The test must mock
 * `@renderer/host` as `{ host: {} }`, which this fills in.
 */
export class Computer {
  store!: ReturnType<typeof useCampaign>
  library!: ReturnType<typeof useLibrary>
  database!: CampaignDatabase
  private pinia

  private constructor(readonly testHost: TestHost) {}

  static async create() {
    const computer = new Computer(new TestHost(temporaryFolder()))
    onTestFinished(() => computer.stop())
    await computer.start()
    return computer
  }

  /** Ends the window and the host with no backup on closing. */
  async stop() {
    if (!this.pinia) return
    await this.store.queue?.flush()
    // The window's last call must not leave this host writing beside the next.
    this.disconnect()
    await this.testHost.backups.settle()
    this.store.queue?.stop()
    disposePinia(this.pinia)
    this.pinia = null
    await this.database.close()
  }

  async settle() {
    await this.store.queue?.flush()
    await this.testHost.backups.settle()
  }

  /** Each `profile` has its own database, as the two hosts do. */
  async start(profile = 'first') {
    await this.stop()
    await this.testHost.start()
    this.connect()
    this.pinia = setActivePinia(createPinia())
    this.store = useCampaign()
    this.library = useLibrary()
    this.database = new CampaignDatabase(`${this.testHost.folder}/${profile}`)
    await this.library.start(this.database)
  }

  connect() {
    Object.assign(host, backupServices(this.testHost.backups, this.testHost.assets))
  }

  disconnect() {
    for (const method of Object.keys(host)) host[method] = () => Promise.reject(new Error('Out of reach.'))
  }

  async addNote(name: string) {
    this.store.edit('Add note', (draft) => draft.put('notes', { id: name, name }))
    await this.store.queue.flush()
  }

  /** Opens a campaign by name, and gives the names of its notes. */
  async notesIn(name: string) {
    await this.library.open(this.library.campaigns.find((campaign) => campaign.name === name).id)
    return [...this.store.campaign.notes.keys()]
  }

  get findings() {
    return this.library.findings.map(({ kind }) => kind)
  }
}
