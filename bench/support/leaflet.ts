import { chromium } from '@playwright/test'
import type * as Leaflet from 'leaflet'
import { toPolygons } from '@shared/base/geometry'
import type { Campaign } from '@shared/campaign'
import { readLocation, readSite, siteOfZone, veilColour } from '@shared/world/veil'
import { browserOptions } from '../../e2e/support'
import { MAP_SIDE } from './campaigns'
import type { Surface } from './gestures'
import { timeOf } from './probes'

declare const L: typeof Leaflet

type Pins = 'DOM markers' | 'canvas'

/** The colour of every zone and then of every pin. Leaflet is given them, and is not timed working them out. */
const coloursAt = (campaign: Campaign, time: number) =>
  [
    ...[...campaign.zones.values()].map((zone) => readSite(campaign, siteOfZone(campaign, zone), time)),
    ...[...campaign.locations.keys()].map((id) => readLocation(campaign, id, time)),
  ].map(({ value }) => veilColour(value))

/** Runs in the page. */
function prepare({ shapes, lines, points, colours, pins, box, side }) {
  const element = document.getElementById('map')!
  element.style.cssText += `left: ${box.x}px; top: ${box.y}px; width: ${box.width}px; height: ${box.height}px`
  // Zoom 0 shows the whole map, as ours does at first.
  const scale = Math.min(box.width, box.height) / side
  const at = ([x, y]) => L.latLng(y * scale, x * scale)
  const state = { map: undefined, paths: [], moving: false, draw }

  function draw() {
    const map = L.map(element, {
      crs: L.CRS.Simple,
      preferCanvas: pins === 'canvas',
      wheelPxPerZoomLevel: 300,
    }).setView(at([side / 2, side / 2]), 0)
    map.on('movestart moveend', ({ type }) => (state.moving = type === 'movestart'))
    const style = (index) => ({ color: '#33261a', weight: 1, fillColor: colours[index], fillOpacity: 0.45 })
    const zones = shapes.map((shape, index) =>
      shape.kind === 'circle'
        ? L.circle(at(shape.center), { ...style(index), radius: shape.radius * scale })
        : L.polygon(
            shape.polygons.map((rings) => rings.map((ring) => ring.map(at))),
            style(index),
          ),
    )
    for (const line of lines) L.polyline(line.map(at), { color: '#33261a', weight: 2 }).addTo(map)
    const markers = points.map((point, index) =>
      pins === 'canvas'
        ? L.circleMarker(at(point), { ...style(zones.length + index), radius: 5 })
        : L.marker(at(point)),
    )
    Object.assign(state, { map, paths: [...zones, ...markers].map((layer) => layer.addTo(map)) })
  }
  return state
}

async function show(page: Surface['page'], campaign: Campaign, pins: Pins, box: Surface['box']) {
  await page.goto(new URL('leaflet.html', import.meta.url).href)
  const state = await page.evaluateHandle(prepare, {
    shapes: [...campaign.zones.values()].map(({ shape }) =>
      shape.kind === 'circle' ? shape : { polygons: toPolygons(shape) },
    ),
    lines: [...campaign.routes.values()].map(({ path }) => path),
    points: [...campaign.locations.values()].map(({ pin }) => pin!.at),
    colours: coloursAt(campaign, campaign.settings.clock),
    side: MAP_SIDE,
    pins,
    box,
  })
  // On a key, so that it is timed exactly as our own work is.
  const timeKey = () => timeOf(page, () => page.keyboard.press('Enter'), ['#map[data-done]'])

  await state.evaluate((state) => {
    onkeydown = () => {
      state.draw()
      state.map.getContainer().dataset.done = ''
    }
  })
  return {
    page,
    box,
    timeToDraw: await timeKey(),
    drawn: () => page.waitForFunction(({ moving }) => !moving, state),
    view: () => state.evaluate(({ map }) => ({ x: map.getCenter().lng, zoom: map.getZoom() })),
    async timeToRecolour(time: number) {
      await state.evaluate(
        ({ map, paths }, colours) => {
          delete map.getContainer().dataset.done
          onkeydown = () => {
            paths.forEach((path, index) => path.setStyle({ fillColor: colours[index] }))
            map.getContainer().dataset.done = ''
          }
        },
        coloursAt(campaign, time),
      )
      return timeKey()
    },
  }
}

/** Runs `measure` on Leaflet, showing a campaign's pins, zones and lines where our map was, in a window of the same size. */
export async function withLeaflet<T>(
  campaign: Campaign,
  pins: Pins,
  { page: ours, box }: Surface,
  measure: (leaflet: Awaited<ReturnType<typeof show>>) => T | Promise<T>,
) {
  const browser = await chromium.launch(browserOptions)
  try {
    const page = await browser.newPage({ viewport: ours.viewportSize() })
    page.setDefaultTimeout(120_000)
    return await measure(await show(page, campaign, pins, box))
  } finally {
    await browser.close()
  }
}
