import { mkdir, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { advance, FORMAT_VERSION, journalChanges } from '@shared/archive'
import { fenCampaign, picture, PICTURES } from '@shared/archive/testing/campaigns'
import { applyDiff, Draft, fromDocument, toDocument } from '@shared/campaign'
import { AssetStore } from '../../files/assets'
import { temporaryFolder } from '../../testing/folders'
import { Backups } from '../backups'

/** A data folder and a stick, with a stand-in for the window that edits one campaign. */
export class TestHost {
  backups!: Backups
  assets!: AssetStore
  campaign = fenCampaign()
  head = {
    id: '3f2c8a54-0d1b-4e57-9a66-5b7c1e9d2a40',
    name: 'Marrow Fen',
    format: FORMAT_VERSION,
    lineage: [{ writer: 'first', number: 0 }],
    deletedAt: null,
  }
  images = new Map(PICTURES)
  time = Date.UTC(2026, 2, 14, 9)

  writer = 'window'
  /** Another computer's stick, in place of its own. */
  sharedStick?: string

  constructor(public folder: string) {}

  /** With the campaign's first backup taken. */
  static async create() {
    const testHost = new TestHost(temporaryFolder())
    await mkdir(testHost.stick)
    await testHost.start()
    await testHost.backups.store(testHost.whole, 'created')
    await testHost.backups.settle()
    return testHost
  }

  /** Another computer, which has restored the campaign from this one's stick. */
  async another(writer: string) {
    const testHost = Object.assign(new TestHost(temporaryFolder()), { writer, sharedStick: this.stick })
    testHost.time = this.time + 1000
    await testHost.start()
    await testHost.backups.setSecondFolder(testHost.stick)
    await testHost.take(await testHost.backups.latest(this.head.id))
    return testHost
  }

  /** Carries on from a copy that the backups held. */
  async take(whole) {
    ;[this.head, this.campaign] = [whole.head, fromDocument(whole.tables)]
    await this.backups.store(whole, 'opened')
    await this.backUp()
  }

  /** The notes of each history on offer. */
  async histories() {
    return (await this.backups.readHistories(this.head.id)).map(({ tables }) =>
      tables.notes.map(({ id }) => id),
    )
  }

  get stick() {
    return this.sharedStick ?? join(this.folder, 'stick')
  }

  get backupFolder() {
    return join(this.folder, 'data', 'backups')
  }

  get secondBackupFolder() {
    return join(this.stick, 'Veilkeeper backups')
  }

  get whole() {
    return { head: this.head, tables: toDocument(this.campaign) }
  }

  /** Starts the host afresh, as after a crash: the last one is not told. */
  async start(disk?) {
    this.assets = new AssetStore(join(this.folder, 'data', 'images'))
    this.backups = await Backups.open({
      dataFolder: join(this.folder, 'data'),
      workingImage: async (hash) => this.images.get(hash) ?? this.assets.get(hash).catch(() => null),
      now: () => this.time++,
      disk,
    })
    return this.backups
  }

  /** Edits the window's copy, and returns the journal entry for it. */
  change(edit, writer = this.writer) {
    const draft = new Draft(this.campaign)
    edit(draft)
    const changes = draft.finish()
    const [from] = this.head.lineage
    this.campaign = applyDiff(this.campaign, changes)
    this.head = {
      ...this.head,
      name: this.campaign.settings.name,
      lineage: advance(this.head.lineage, writer),
    }
    return {
      from,
      to: this.head.lineage[0],
      changes: journalChanges(changes),
    }
  }

  addNote(name: string) {
    return this.backups.record(this.head.id, [this.change((draft) => draft.put('notes', { id: name, name }))])
  }

  newPortrait(width: number) {
    const { ref, bytes } = picture(width)
    this.images.set(ref.hash, bytes)
    return this.change((draft) => draft.update('spirits', 'wisp', { portrait: ref }))
  }

  async backUp() {
    await this.backups.backUp(this.head.id, 'asked')
    await this.backups.settle()
  }

  async backUpNotes(count: number) {
    for (let made = 0; made < count; made++) {
      await this.addNote(`note ${this.head.lineage[0].number}`)
      await this.backUp()
    }
  }

  async onDisk() {
    return fromDocument((await this.backups.latest(this.head.id)).tables)
  }

  /** Paths of the backups, oldest first. */
  async files(backupFolder = this.backupFolder) {
    const names = await readdir(join(backupFolder, this.head.id))
    return names
      .filter((name) => name.endsWith('.veilbackup'))
      .sort()
      .map((name) => join(backupFolder, this.head.id, name))
  }
}
