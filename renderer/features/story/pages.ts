import { defineAsyncComponent, type Component } from 'vue'

interface Page {
  /** The `tab` in the view's query. */
  value: string
  label: string
  /** The keys of the query that name a record on this page. */
  nouns: string[]
  component: Component
}

const page = (value: string, label: string, nouns: string[], load: () => Promise<Component>): Page => ({
  value,
  label,
  nouns,
  component: defineAsyncComponent(load),
})

export const PAGES: [Page, ...Page[]] = [
  page('plots', 'Plots', ['plot'], () => import('./plots/PlotsPage.vue')),
  page('courts', 'Courts', ['court'], () => import('./courts/CourtsPage.vue')),
  page('web', 'Web', [], () => import('./web/WebPage.vue')),
  page('clues', 'Clues', ['clue', 'truth'], () => import('./clues/CluesPage.vue')),
  page('sessions', 'Sessions', ['session'], () => import('./sessions/SessionsPage.vue')),
  page('sightings', 'Sightings', [], () => import('./sightings/SightingsPage.vue')),
  page('timeline', 'Timeline', ['event'], () => import('./timeline/TimelinePage.vue')),
]
