import { painter } from './pictures/picture'
import { shader } from './shading/shading'

/** Otherwise each starts when it is first needed. */
export function startWorkers(): void {
  painter()
  shader()
}
