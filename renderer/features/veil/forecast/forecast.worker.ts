import { expose } from 'comlink'
import {
  forecast,
  nextOpening,
  type Forecast,
  type ForecastRequest,
  type OpeningRequest,
  type World,
} from '@shared/world/veil'

const forecaster = {
  forecast(world: World, request: ForecastRequest, onProgress: (done: number) => void): Forecast {
    let reported = 0
    return forecast(world, request, (done) => {
      if (done - reported >= 0.01) onProgress((reported = done))
    })
  },
  openings: (world: World, requests: OpeningRequest[]) =>
    requests.map((request) => nextOpening(world, request)),
}

export type Forecaster = typeof forecaster

expose(forecaster)
