import type { Feature } from '@renderer/core/navigation'

const features = Object.values(
  import.meta.glob<Feature>(['../*/feature.ts', '../../features/*/feature.ts'], {
    eager: true,
    import: 'default',
  }),
)

const inOrder = <T extends { order: number }>(items: T[]): T[] => items.toSorted((a, b) => a.order - b.order)

export const gate = features.find((feature) => feature.gate)?.gate
export const views = inOrder(features.flatMap((feature) => feature.views ?? []))
export const pages = features.flatMap((feature) => feature.pages ?? [])
export const topBarWidgets = inOrder(features.flatMap((feature) => feature.topBar ?? []))
export const overlays = features.flatMap((feature) => feature.overlays ?? [])
export const underNotes = features.flatMap((feature) => feature.underNotes ?? [])
export const statblock = features.find((feature) => feature.statblock)?.statblock
