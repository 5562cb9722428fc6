export { useSteering } from './steering-store'
export { PREVIEW_LABEL, previewForPlayers } from './player-preview'
export { default as RevealField } from './RevealField.vue'
export { showPicture } from './show-picture'
