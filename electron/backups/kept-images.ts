import { imagesIn, type WholeCampaign } from '@shared/archive'
import { writeVerified, type Disk } from './disk'

/** The images of work that the backups refused. Only one browser's database has it, so nothing else speaks for them. */
export class KeptImages {
  constructor(
    private readonly disk: Disk,
    private readonly file: string,
  ) {}

  async hashes(): Promise<string[]> {
    return (await this.disk.stat(this.file)) ? (await this.disk.read(this.file)).toString().split('\n') : []
  }

  async add({ tables }: WholeCampaign): Promise<void> {
    const hashes = new Set([...(await this.hashes()), ...imagesIn(tables).map(({ hash }) => hash)])
    await writeVerified(this.disk, this.file, Buffer.from([...hashes].join('\n')))
  }
}
