<script setup lang="ts">
import map from '@resources/welcome.webp'
import { drawSigil, SIGIL_SIDE } from '@shared/base/sigil'
import { thicknessOf, veilColour, veilTextColour } from '@shared/world/veil'

const DC = 10
const sigil = drawSigil({ seed: 'annis', family: 'dead', element: 'ghost' })
</script>

<!-- A glimpse of the sample. Its map is a picture taken with the manual's, since drawing it would slow every start. -->
<template>
  <figure aria-label="From the sample campaign">
    <img :src="map" alt="A map of a coast, tinted where the Veil is thin" decoding="async" />
    <figcaption class="floating row gap-3 serif">
      <svg class="rigid" :viewBox="`0 0 ${SIGIL_SIDE} ${SIGIL_SIDE}`" aria-hidden="true">
        <path :d="sigil.border + sigil.mask" />
      </svg>
      <div class="stack gap-1">
        <strong class="title-sm">Mother Annis Vey</strong>
        <em>A tall priest in sodden grey, her hair moving as if under water. She counts heads.</em>
        <p class="muted">
          At the Drowned Chapel, the Veil is
          <span class="veil" :style="{ background: veilColour(DC), color: veilTextColour(DC) }">{{
            thicknessOf(DC).toLowerCase()
          }}</span>
          tonight.
        </p>
      </div>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  position: sticky;
  top: 0;
  height: 100vh;
  margin: 0;
  border-left: 1px solid var(--border-strong);
}
img {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: cover;
}
@media (prefers-color-scheme: dark) {
  img {
    filter: brightness(0.72);
  }
}
figcaption {
  position: absolute;
  inset: var(--space-5) var(--space-5) auto;
  max-width: 480px;
  padding: var(--space-4);
  font-size: 1.05rem;
  line-height: 1.3;
  animation: none;
}
svg {
  width: 96px;
  fill: var(--heading);
}
strong {
  color: var(--heading);
}
.veil {
  padding: 0 0.35em;
  border-radius: var(--radius);
  white-space: nowrap;
}
</style>
