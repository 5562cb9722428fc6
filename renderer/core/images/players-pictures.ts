import type { InjectionKey, Ref } from 'vue'
import type { Campaign } from '@shared/campaign'

/** Provided around text that is worded for players, whose pictures go by other names. */
export const PLAYERS_PICTURES: InjectionKey<Readonly<Ref<Pick<Campaign, 'pictures'>>>> = Symbol('pictures')
