import type { Being, Campaign, ImageRef } from '@shared/campaign'
import { InputError } from '@shared/base/errors'
import type { ExportRequest, Output } from './format'

/** What the GM can be asked for: a field of the dialog, or a flag of the command. */
export type ExportOption = 'spirits' | 'location' | 'time' | 'map' | 'session' | 'system' | 'layout' | 'paper'

export interface ExportSubject {
  id: string
  label: string
  /** Shown under the label in the dialog. */
  hint?: string
}

/** One kind of file that can be exported. Its id is as `--to` or `--format` spells it. */
export interface Exporter extends ExportSubject {
  /** Shared by the formats of one subject. An exporter without it is a subject of its own. */
  subject?: ExportSubject
  /** Without the dot. */
  extension: string
  options?: ExportOption[]
  /** Unless this is set, both the window and the command offer the export. */
  only?: 'window' | 'command'
  /** It has no GM edition. It is given the whole campaign, and takes from it only what players are told. */
  playersOnly?: boolean
  /** It can hold spirits and mortals together. */
  mixed?: boolean
  /** What must be fetched for the request. */
  needs?: 'portraits'[]
  /** `write` gives a web page or a folder of SVG, and each article or drawing then becomes a picture. */
  rasterised?: boolean
  /** The words that follow "Export": "a prep packet". */
  noun(beingCount: number): string
  /** The start of the saved file's name. */
  title(request: ExportRequest): string | undefined
  /** The beings in the export, if the GM does not choose them. */
  beings?(campaign: Campaign, choices: Pick<ExportRequest, 'locationId' | 'time'>): Being[]
  /** The original images in the export. */
  images?(request: ExportRequest): ImageRef[]
  /** What it holds, as the preview of a file that only Veilkeeper reads. */
  contents?(request: ExportRequest): string
  /** Why the export cannot be made, and what to do about it. */
  obstacle?(request: ExportRequest): string | undefined
  write(request: ExportRequest): Output | Promise<Output>
}

export const subjectOf = (exporter: Exporter): ExportSubject => exporter.subject ?? exporter

export async function writeExport(exporter: Exporter, request: ExportRequest): Promise<Output> {
  const obstacle = exporter.obstacle?.(request)
  if (obstacle) throw new InputError(obstacle)
  return exporter.write(request)
}
