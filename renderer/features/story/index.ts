import { defineAsyncComponent } from 'vue'

export const RecordTies = defineAsyncComponent(() => import('./courts/RecordTies.vue'))
export const TerritoryLine = defineAsyncComponent(() => import('./courts/TerritoryLine.vue'))
export const CourtMark = defineAsyncComponent(() => import('./courts/CourtMark.vue'))
export const MakePlotButton = defineAsyncComponent(() => import('./plots/MakePlotButton.vue'))
export const OwnedPlots = defineAsyncComponent(() => import('./plots/OwnedPlots.vue'))
export { useScheduledCampaign } from './plots/scheduled'
export { routeToSightings } from './sightings/route'
export const SourceClues = defineAsyncComponent(() => import('./clues/SourceClues.vue'))
export const SessionBanner = defineAsyncComponent(() => import('./sessions/SessionBanner.vue'))
export { routeToWeb } from './web/route'
