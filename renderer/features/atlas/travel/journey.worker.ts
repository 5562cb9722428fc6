import { expose } from 'comlink'
import { planJourney } from '@shared/world/travel'

expose(planJourney)
