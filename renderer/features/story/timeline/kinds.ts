import { Landmark } from '@lucide/vue'
import type { Component } from 'vue'
import { tableIcon } from '@renderer/core/navigation'
import type { TimelineEntry } from '@shared/story/timeline'

/** In the order of the filter, which calls each by its `plural`. */
export const KINDS: Record<TimelineEntry['kind'], { label: string; plural: string; icon: Component }> = {
  history: { label: 'History', plural: 'History', icon: Landmark },
  event: { label: 'Event', plural: 'Events', icon: tableIcon('events') },
  step: { label: 'Plot step', plural: 'Plots', icon: tableIcon('plotSteps') },
  sighting: { label: 'Sighting', plural: 'Sightings', icon: tableIcon('spirits') },
  session: { label: 'Session', plural: 'Sessions', icon: tableIcon('sessions') },
  clue: { label: 'Clue found', plural: 'Clues', icon: tableIcon('clues') },
}
