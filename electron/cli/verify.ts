import { basename } from 'node:path'
import type { Command } from 'commander'
import { imagesOf, readCampaignFile, writeCampaignFile, type CampaignFile } from '@shared/archive'
import { summariseCampaign } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import { counted } from '@shared/base/text'
import { readCampaignAt } from '../backups/campaign-at'

function describeWholeFile(name: string, { campaign, images, backup }: CampaignFile): string {
  const missing = imagesOf(campaign).filter(({ hash }) => !images.has(hash))
  if (missing.length > 0) {
    const where = backup ? 'the images folder beside its own folder' : 'the file'
    throw new InputError(
      [
        `The records in ${name} are whole, but ${where} lacks a whole copy of ${counted(missing.length, 'image')}:`,
        ...missing.map(({ hash }) => `  ${hash}`),
      ].join('\n'),
    )
  }
  const kind = backup ? `a backup taken ${new Date(backup.takenAt).toISOString()}` : 'a campaign file'
  return [
    `${name} is whole: ${kind}.`,
    `“${campaign.settings.name}”: ${summariseCampaign(campaign)}; ${counted(images.size, 'image')}.`,
  ].join('\n')
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('check that a campaign file or backup is whole')
    .argument('[file]', 'a .veil or .veilbackup file')
    .option('--sample', 'use the sample campaign in place of a file')
    .action(async (path: string | undefined, { sample }: { sample?: boolean }) => {
      if (Boolean(path) === Boolean(sample)) throw new InputError('Give either a file or --sample.')
      console.log(
        path
          ? describeWholeFile(basename(path), await readCampaignAt(path))
          : describeWholeFile('The sample', await sampleFile()),
      )
    })
}

async function sampleFile(): Promise<CampaignFile> {
  const { sampleCampaign } = await import('@resources/sample')
  return readCampaignFile(await writeCampaignFile(sampleCampaign()))
}
