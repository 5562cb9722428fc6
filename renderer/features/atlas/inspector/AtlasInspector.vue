<script setup lang="ts">
import { useAtlas } from '../state/atlas'
import LocationInspector from './LocationInspector.vue'
import MapInspector from './MapInspector.vue'
import RouteInspector from './RouteInspector.vue'
import SpotInspector from './SpotInspector.vue'
import ZoneInspector from './ZoneInspector.vue'

const atlas = useAtlas()
</script>

<template>
  <LocationInspector v-if="atlas.location" :key="atlas.location.id" :location="atlas.location" />
  <ZoneInspector v-else-if="atlas.zone" :key="atlas.zone.id" :zone="atlas.zone" />
  <RouteInspector v-else-if="atlas.route" :key="atlas.route.id" :route="atlas.route" />
  <SpotInspector v-else-if="atlas.map && atlas.spot" :spot="{ mapId: atlas.map.id, at: atlas.spot }" />
  <MapInspector v-else-if="atlas.map" :key="`map ${atlas.map.id}`" :map="atlas.map" />
</template>
