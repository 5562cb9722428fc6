import { imagesIn, type WholeCampaign } from '@shared/archive'
import type { Disk } from '../files/disk'
import { writeWhole } from '../files/write'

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
    await writeWhole(this.file, [...hashes].join('\n'), { disk: this.disk })
  }
}
