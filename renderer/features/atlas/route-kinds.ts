import { Fence, Footprints, Sailboat, Sparkles, Spline, Type, Waves } from '@lucide/vue'
import type { Component } from 'vue'
import { fieldOf, type RouteKind } from '@shared/campaign'

export const ROUTE_ICONS: Record<RouteKind, Component> = {
  road: Spline,
  path: Footprints,
  'sea route': Sailboat,
  river: Waves,
  'ley line': Sparkles,
  border: Fence,
  label: Type,
}

export const ROUTE_CHOICES = fieldOf('routes', 'kind').options as { value: RouteKind; label: string }[]
