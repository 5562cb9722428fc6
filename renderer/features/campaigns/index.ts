export { default as DeletedCampaigns } from './DeletedCampaigns.vue'
export { addCampaign, unpackCampaign } from './files'
export { default as SecondFolderDialog } from './recovery/SecondFolderDialog.vue'
export { waitFor } from './task'
