import { DoorOpen, Drama, Fingerprint, Footprints, Waves } from '@lucide/vue'
import type { Component } from 'vue'
import type { Effect } from '@shared/campaign'

export const EFFECT_KINDS: Record<Effect['kind'], { label: string; icon: Component }> = {
  veil: { label: 'The Veil changes', icon: Waves },
  move: { label: 'A spirit moves', icon: Footprints },
  attitude: { label: 'A spirit changes attitude', icon: Drama },
  crossing: { label: 'A crossing opens', icon: DoorOpen },
  clue: { label: 'A clue comes to light', icon: Fingerprint },
}
