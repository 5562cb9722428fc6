import type { Session } from '@shared/campaign'
import { toldRecap, type ToldRecap } from '@shared/players/recap'
import { latestRecapped } from '@shared/story/sessions'
import { replaceLinksAndEmbeds } from '@shared/world/prose'
import { replacePictures, blocksOf, textOfRuns } from '@shared/world/prose/markdown'
import { cleanLine } from '../clean-text'
import type { Exporter } from './exporter'
import type { ExportRequest, Output } from './format'
import { escapeMarkdown } from './statblocks/markdown'
import { selfContainedMarkdown } from './vault/vault-text'

const sessionOf = ({ campaign, sessionId }: ExportRequest): Session | undefined =>
  campaign.sessions.get(sessionId) ?? latestRecapped(campaign)

const recapOf = (request: ExportRequest): ToldRecap => toldRecap(request.campaign, sessionOf(request))

const withoutPictures = (markdown: string): string => replacePictures(markdown, () => '')

function asMarkdown({ campaignName, title, markdown, names }: ToldRecap): string {
  const words = replaceLinksAndEmbeds(withoutPictures(markdown), names, (link) => escapeMarkdown(link.words))
  return `# ${escapeMarkdown(`${campaignName}: ${title}`)}\n\n${selfContainedMarkdown(words)}\n`
}

function asText({ campaignName, title, markdown, names, pages }: ToldRecap): string {
  const paragraphs = blocksOf(withoutPictures(markdown), names, pages).map(
    ({ marker, runs }) => marker + textOfRuns(runs),
  )
  return `${[cleanLine(`${campaignName}: ${title}`), ...paragraphs].join('\n\n')}\n`
}

interface RecapFormat extends Pick<Exporter, 'id' | 'label' | 'hint' | 'extension' | 'options'> {
  write(recap: ToldRecap, request: ExportRequest): Output | Promise<Output>
}

const FORMATS: RecapFormat[] = [
  { id: 'recap-markdown', label: 'Markdown', extension: 'md', write: asMarkdown },
  { id: 'recap-text', label: 'Plain text', extension: 'txt', write: asText },
  {
    id: 'recap-pdf',
    label: 'PDF',
    extension: 'pdf',
    options: ['paper'],
    write: async (recap, request) => (await import('./pdf/recap')).printRecap(recap, request),
  },
]

export const RECAP_EXPORTERS = FORMATS.map(({ write, options = [], ...format }): Exporter => ({
  ...format,
  subject: { id: 'recap', label: 'Session recap', hint: 'What happened in one session, for the players.' },
  options: ['session', ...options],
  only: 'window',
  playersOnly: true,
  noun: () => 'a session’s recap',
  title(request) {
    const { campaignName, title } = recapOf(request)
    return `${campaignName}, ${title}`
  },
  obstacle: (request) =>
    recapOf(request).markdown
      ? undefined
      : 'There is no recap that players may read. End a session to draft one, or write it under Story.',
  write: (request) => write(recapOf(request), request),
}))
