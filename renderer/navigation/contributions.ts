import type { Component } from 'vue'

export interface View {
  /** Its route is `/id`, and its command `go.id`. */
  id: string
  label: string
  icon: Component
  /** Its place in the rail: atlas 1, veil 2, roster 3, table 4, notes 5, rules 6, backups 7. */
  order: number
  load(): Promise<Component>
}

/** What a feature adds to the shell. Each folder's `feature.ts` exports one by default. */
export interface Feature {
  views?: View[]
  /** Widgets by their place in the top bar: campaign 1, search 2, clock 3, dice 4, save status 6. */
  topBar?: { order: number; component: Component }[]
  /** Mounted while a campaign is open: dialogs, and components that only register commands. */
  overlays?: Component[]
}
