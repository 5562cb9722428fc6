import { FolderOpen, Image, List, Sprout } from '@lucide/vue'
import type { Component } from 'vue'

interface Start {
  label: string
  icon: Component
  about: string
  /** Run once the campaign is open. */
  command?: string
}

export type StartId = 'region' | 'vault' | 'image' | 'list'

/** What a new campaign can be made from. */
export const STARTS: Record<StartId, Start> = {
  region: {
    label: 'A generated region',
    icon: Sprout,
    about: 'Next, choose a land. It comes with towns, roads, ruins and places where the Veil is thin.',
    command: 'map.generate',
  },
  vault: {
    label: 'A vault',
    icon: FolderOpen,
    about: 'Next, choose an Obsidian vault or any folder of notes. You see a preview first.',
    command: 'file.importFolder',
  },
  image: {
    label: 'A map image',
    icon: Image,
    about: 'Next, choose a picture of your map. Then click anywhere on it to read the Veil there.',
    command: 'map.fromImage',
  },
  list: {
    label: 'A list of places',
    icon: List,
    about: 'One to a line. Indent a place to put it inside another. Leave this blank to start with nothing.',
  },
}
