import type { Campaign, Id, ImageRef, Spirit } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import type { ExportRequest, Output } from './format'

/** What the GM can be asked for: a field of the dialog, or a flag of the command. */
export type ExportOption = 'spirits' | 'location' | 'time' | 'map' | 'system' | 'layout' | 'paper'

export interface ExportSubject {
  id: string
  label: string
  /** Shown under the label in the dialog. */
  hint?: string
}

/** One kind of file that can be exported. Its id is as `--to` or `--format` spells it. */
export interface Exporter extends ExportSubject {
  /** What it is one of several formats of. Without this it is a subject of its own. */
  subject?: ExportSubject
  /** Without the dot. */
  extension: string
  options?: ExportOption[]
  /** Set when the other of the two does not offer it. */
  only?: 'window' | 'command'
  /** What must be fetched or drawn for its request. */
  needs?: ('portraits' | 'mapPicture')[]
  /** It writes a web page, and the window turns each article there into a picture. */
  rasterised?: boolean
  /** The words that follow "Export": "a prep packet". */
  noun(spiritCount: number): string
  /** The start of its file's name. */
  title(request: ExportRequest): string | undefined
  /** The spirits that it holds, if the GM does not choose them. */
  spirits?(campaign: Campaign, locationId: Id | null): Spirit[]
  /** The originals that it holds. */
  images?(request: ExportRequest): ImageRef[]
  /** Why it cannot be made, and what to do about it. */
  obstacle?(request: ExportRequest): string | undefined
  write(request: ExportRequest): Output | Promise<Output>
}

export const subjectOf = (exporter: Exporter): ExportSubject => exporter.subject ?? exporter

export async function writeExport(exporter: Exporter, request: ExportRequest): Promise<Output> {
  const obstacle = exporter.obstacle?.(request)
  if (obstacle) throw new InputError(obstacle)
  return exporter.write(request)
}
