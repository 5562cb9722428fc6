import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { newId, type Campaign, type Id } from '@shared/campaign'
import { useCampaign } from './campaign-store'
import { addCampaign, listCampaigns, loadCampaign } from './database'

/** All the campaigns on this computer. */
export const useLibrary = defineStore('library', () => {
  const store = useCampaign()
  const campaigns = shallowRef<{ id: Id; name: string }[] | null>(null)
  const lastOpened = useLocalStorage('veilkeeper.campaign', '')

  async function open(id: Id): Promise<void> {
    store.show(id, await loadCampaign(id))
    lastOpened.value = id
  }

  async function add(campaign: Campaign): Promise<void> {
    const id = newId()
    await addCampaign(id, campaign)
    campaigns.value = await listCampaigns()
    await open(id)
  }

  async function start(): Promise<void> {
    const found = await listCampaigns()
    if (found.some(({ id }) => id === lastOpened.value)) await open(lastOpened.value)
    campaigns.value = found
  }

  return { campaigns, open, add, start }
})
