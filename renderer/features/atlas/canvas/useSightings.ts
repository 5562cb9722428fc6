import Feature from 'ol/Feature'
import { Point as OlPoint } from 'ol/geom'
import VectorLayer from 'ol/layer/Vector'
import VectorSource from 'ol/source/Vector'
import { Circle, Stroke, Style } from 'ol/style'
import { watch } from 'vue'
import { INKS } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import type { CampaignMap } from '@shared/campaign'
import { sightingMarks } from '@shared/story/sightings'
import { MANIFESTATION_LEVELS, type Side } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import type { Camera } from './useCamera'

/** In pixels. The innermost clears a pin. */
const RADII = [17, 21, 25]

const ring = (radius: number, stroke: Stroke): Style => new Style({ image: new Circle({ radius, stroke }) })

/** For each level, a ripple of that many rings, pale under dark so as to show on any map. */
function ripplesOn(side: Side): Style[][] {
  const { halo, uncanny } = INKS[side]
  const rings = RADII.map((radius) => [
    ring(radius, new Stroke({ color: `${halo}99`, width: 3.5 })),
    ring(radius, new Stroke({ color: uncanny, width: 1.5 })),
  ])
  return rings.map((_, level) => rings.slice(0, level + 1).flat())
}

/** Rings the pins where spirits were lately seen. It is the Atlas's own layer, which players are never sent. */
export function useSightings({ olMap }: Camera, map: CampaignMap): void {
  const store = useCampaign()
  const atlas = useAtlas()
  const ripples = { material: ripplesOn('material'), spirit: ripplesOn('spirit') }
  const source = new VectorSource()
  const layer = new VectorLayer({ source, updateWhileAnimating: true, updateWhileInteracting: true })
  olMap.addLayer(layer)

  function draw(): void {
    const shown = atlas.look.sightings ? sightingMarks(store.campaign, map, atlas.side) : []
    const marks = shown.map(({ at, level }) => {
      const mark = new Feature(new OlPoint(at))
      mark.setStyle(ripples[atlas.side][MANIFESTATION_LEVELS.indexOf(level)])
      return mark
    })
    source.clear(true)
    source.addFeatures(marks)
    // Even empty, it would be a canvas the size of the map to clear and blend in every frame.
    layer.setVisible(marks.length > 0)
  }

  watch(
    [
      () => store.campaign.sightings,
      () => store.campaign.locations,
      () => store.campaign.settings.clock,
      () => atlas.look.sightings,
      () => atlas.side,
    ],
    draw,
    { immediate: true },
  )
}
