import { pictureWorker } from './pictures/picture'
import { shadingWorker } from './shading/shading'

/** Starts the map's workers early, so that the first map does not wait for them. */
export function startWorkers(): void {
  pictureWorker()
  shadingWorker()
}
