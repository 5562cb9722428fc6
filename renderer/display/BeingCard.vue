<script setup lang="ts">
import AppSigil from '@renderer/core/ui/AppSigil.vue'
import { breadthOf, type Projection, type ShownBlock } from '@shared/players/projection/messages'
import ShownPicture from './ShownPicture.vue'
import ShownProse from './ShownProse.vue'

defineProps<{ being: NonNullable<Projection['being']> }>()

/** The letters' worth of room that is lost where a paragraph ends. */
const BREAK = 30

const roomTakenBy = (blocks: ShownBlock[]): number =>
  blocks.reduce((sum, { runs }) => sum + BREAK + breadthOf(runs.map(({ text }) => text).join('')), -BREAK)

/** Longer texts are set smaller, since nobody can scroll a television. */
const shrink = (breadth: number, roomFor: number): number =>
  Math.max(0.35, Math.min(1, Math.sqrt(roomFor / Math.max(1, breadth))))
</script>

<template>
  <figure :class="{ portrayed: being.portrait || being.sigil }">
    <div v-if="being.portrait" class="portrait">
      <ShownPicture :picture="being.portrait" :description="`Portrait of ${being.name}`" />
    </div>
    <AppSigil
      v-else-if="being.sigil"
      :sigil="being.sigil"
      role="img"
      :aria-label="`Sigil of ${being.name}`"
    />
    <figcaption class="serif">
      <p class="name" :style="{ '--shrink': shrink(breadthOf(being.name), 30) }">{{ being.name }}</p>
      <ShownProse
        v-if="being.looks.length"
        class="looks"
        :blocks="being.looks"
        :style="{ '--shrink': shrink(roomTakenBy(being.looks), being.portrait || being.sigil ? 300 : 450) }"
      />
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: calc(3 * var(--unit));
  padding: calc(7 * var(--unit));
  background: radial-gradient(closest-side, color-mix(in srgb, var(--night) 85%, transparent), transparent);
  text-align: center;
}
.portrayed {
  flex-direction: row;
  gap: calc(8 * var(--unit));
  text-align: left;
}
.sigil {
  flex: none;
  width: calc(58 * var(--unit));
  height: auto;
  color-scheme: dark;
  filter: drop-shadow(0 0 calc(3 * var(--unit)) color-mix(in srgb, currentColor 35%, transparent));
}
.portrait {
  flex: none;
}
.portrait img {
  width: auto;
  max-width: calc(84 * var(--unit));
  height: calc(80 * var(--unit));
  filter: drop-shadow(0 0 calc(4 * var(--unit)) color-mix(in srgb, var(--spectre) 25%, transparent));
}
figcaption {
  min-width: 0;
  max-width: calc(120 * var(--unit));
  max-height: 100%;
  overflow: hidden;
}
.name {
  color: var(--gilt);
  font-size: calc(9.5 * var(--unit) * var(--shrink));
  font-weight: 500;
  line-height: 1.15;
  text-wrap: balance;
}
.looks {
  --accent-ink: var(--gilt);
  margin-top: calc(2.5 * var(--unit));
  font-size: calc(4.4 * var(--unit) * var(--shrink));
  font-style: italic;
  line-height: 1.35;
  text-wrap: pretty;
}
</style>
