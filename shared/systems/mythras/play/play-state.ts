import type { PlayState } from '@shared/rules'
import { bindingState, illnessState, possessionState } from './bond-state'
import { sceneState } from './combat/store'
import { beingState } from './state'

export const playState: PlayState = {
  spirits: beingState.schema,
  mortals: beingState.schema,
  scene: sceneState.schema,
  bonds: {
    binding: bindingState.schema,
    fetish: bindingState.schema,
    possession: possessionState.schema,
    disease: illnessState.schema,
  },
}
