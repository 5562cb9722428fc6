import { mapValues } from 'es-toolkit'
import Feature from 'ol/Feature'
import { Point as OlPoint } from 'ol/geom'
import VectorLayer from 'ol/layer/Vector'
import VectorSource from 'ol/source/Vector'
import { Circle, Fill, Stroke, Style } from 'ol/style'
import { watch } from 'vue'
import { INKS } from '@renderer/core/cartography'
import { useCampaign } from '@renderer/core/storage'
import type { CampaignMap } from '@shared/campaign'
import { sightingMarks } from '@shared/story/sightings'
import type { ManifestationLevel, Side } from '@shared/world/veil'
import { useAtlas } from '../state/atlas'
import type { Camera } from './useCamera'

/** In pixels, with y up: the corner of a pin that its other badges leave free. */
const CORNER = [-14, -8]
const [RADIUS, PUPILS] = [7, { presence: 1.5, apparition: 3.25, manifestation: 5 }]

/** An eye, whose pupil is the wider the further a spirit crossed. */
function eyesOn(side: Side): Record<ManifestationLevel, Style[]> {
  const { disc, uncanny } = INKS[side]
  const dot = (radius: number, color: string, stroke?: Stroke): Style =>
    new Style({ image: new Circle({ radius, fill: new Fill({ color }), stroke, displacement: CORNER }) })
  const rim = new Stroke({ color: uncanny, width: 1.5 })
  return mapValues(PUPILS, (pupil) => [dot(RADIUS, disc, rim), dot(pupil, uncanny)])
}

/** Marks the pins where spirits were lately seen. It is the Atlas's own layer, which players are never sent. */
export function useSightings({ olMap }: Camera, map: CampaignMap): void {
  const store = useCampaign()
  const atlas = useAtlas()
  const eyes = { material: eyesOn('material'), spirit: eyesOn('spirit') }
  const source = new VectorSource()
  const layer = new VectorLayer({ source, updateWhileAnimating: true, updateWhileInteracting: true })
  olMap.addLayer(layer)

  function draw(): void {
    const shown = atlas.look.sightings ? sightingMarks(store.campaign, map, atlas.side) : []
    const marks = shown.map(({ at, level }) => {
      const mark = new Feature(new OlPoint(at))
      mark.setStyle(eyes[atlas.side][level])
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
