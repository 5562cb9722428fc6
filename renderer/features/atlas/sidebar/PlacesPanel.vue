<script setup lang="ts">
import { MapPinOff, MapPinPlus, Plus } from '@lucide/vue'
import { computed, reactive, ref, watch } from 'vue'
import { useCampaign } from '@renderer/core/storage'
import { AppButton, SearchField, TintedText } from '@renderer/core/ui'
import { withoutMarks } from '@shared/base/secrets'
import { faceRead, isListedOn, listedOuterId, nameOn, outlineRows, type Place } from '@shared/world/maps'
import { placesOutward, type Campaign, type Id } from '@shared/campaign'
import { groupBy } from '@shared/base/group-by'
import { byIdentity } from '@shared/base/memo'
import { nameOrder } from '@shared/base/name-order'
import { counted } from '@shared/base/text'
import { readLocation } from '@shared/world/veil'
import LocationGlyph from '../LocationGlyph.vue'
import { useAtlas } from '../state/atlas'
import { useTools } from '../state/tools'
import OutlineTree from './OutlineTree.vue'
import PlaceReading from './PlaceReading.vue'

defineEmits<{ open: [byKey: boolean] }>()

const store = useCampaign()
const atlas = useAtlas()
const tools = useTools()

const filter = ref('')
const closed = reactive(new Set<Id>())
const placesIn = computed(() => {
  const { side } = atlas
  const inNameOrder = nameOrder((location: Place) => nameOn(location, side))
  const placeOf = byIdentity((location: Place) => ({
    id: location.id,
    name: nameOn(location, side),
    location,
  }))
  return (table: Campaign['locations']) => inNameOrder(table).map(placeOf)
})
const maps = computed(() => atlas.settled.maps)
const places = computed(() => ({ locations: atlas.layout, maps: maps.value }))
const all = computed(() => placesIn.value(atlas.layout))
const here = computed(() => {
  const { map } = atlas
  return all.value.filter(({ location }) => !map || isListedOn(places.value, location, map))
})
const elsewhere = computed(() => all.value.length - here.value.length)

const everywhere = ref(false)
/** A filter looks on every map, and the selection is never missing from the list. */
const widened = computed(() => {
  const { location, map } = atlas
  return filter.value !== '' || (!!location && !!map && !isListedOn(places.value, location, map))
})
const listed = computed(() => (elsewhere.value && (everywhere.value || widened.value) ? all : here).value)
const children = computed(() => {
  const ids = new Set(listed.value.map(({ id }) => id))
  return groupBy(listed.value, ({ location }) => listedOuterId(places.value, location, ids))
})
const rows = computed(() => outlineRows(children.value, new Set(closed), filter.value))

watch(
  () => atlas.location?.id,
  (id) =>
    placesOutward(store.campaign, id ?? null).forEach((outer) => outer.id !== id && closed.delete(outer.id)),
)

const dcOf = (location: Place): number =>
  readLocation(atlas.settled, location.id, atlas.time, faceRead(location, atlas.side)).value

function add(): void {
  filter.value = ''
  tools.addPlace(atlas.location?.id ?? atlas.map?.locationId ?? null)
}
</script>

<template>
  <div class="row">
    <SearchField v-model="filter" class="grow" label="Filter places" />
    <AppButton
      :icon="Plus"
      :label="atlas.location ? `Add a place inside ${atlas.location.name}` : 'Add a place without a pin'"
      @click="add"
    />
  </div>
  <OutlineTree
    v-if="rows.length"
    v-slot="{ item }"
    label="Places"
    :rows="rows"
    :row-height="38"
    :selected="atlas.location?.id"
    @select="atlas.visit({ location: $event })"
    @open="$emit('open', $event)"
    @toggle="closed.delete($event) || closed.add($event)"
    @nest="tools.nest"
  >
    <LocationGlyph class="muted" :icon="item.location.icon" />
    <div class="place grow">
      <div
        class="truncate"
        :class="{ muted: item.location.pin?.mapId !== atlas.map?.id }"
        :title="withoutMarks(item.name)"
      >
        <TintedText :text="item.name" />
      </div>
      <PlaceReading :dc="dcOf(item.location)" />
    </div>
    <span
      v-if="atlas.map && !item.location.pin"
      class="row muted"
      role="img"
      aria-label="No pin"
      title="No pin"
    >
      <MapPinOff :size="12" />
    </span>
  </OutlineTree>
  <div v-else class="nothing stack">
    <p class="muted">
      {{ filter ? 'No place matches.' : elsewhere ? 'No places on this map yet.' : 'No places yet.' }}
    </p>
    <AppButton v-if="!filter && atlas.map" :icon="MapPinPlus" @click="tools.pickUp('pin')"
      >Pin the first one</AppButton
    >
  </div>
  <AppButton
    v-if="elsewhere && !widened"
    class="others small muted"
    variant="ghost"
    @click="everywhere = !everywhere"
  >
    {{ everywhere ? 'Show only this map’s' : `Show ${counted(elsewhere, 'other place')}` }}
  </AppButton>
</template>

<style scoped>
.others {
  margin-bottom: var(--space-2);
}
.place {
  line-height: 1.25;
}
.nothing {
  align-items: center;
  padding: var(--space-4) 0;
}
</style>
