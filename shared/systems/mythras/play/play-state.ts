import type { PlayState } from '@shared/rules'
import { bindingSchema, possessionSchema } from './bond-state'
import { sceneSchema } from './combat/store'
import { illnessSchema } from './afflictions/disease'
import { stateSchema } from './state'

export const playState: PlayState = {
  spirits: stateSchema,
  mortals: stateSchema,
  scene: sceneSchema,
  bonds: {
    binding: bindingSchema,
    fetish: bindingSchema,
    possession: possessionSchema,
    disease: illnessSchema,
  },
}
