import type { Component } from 'vue'

export interface MenuAction {
  label: string
  icon?: Component
  /** A few words beside the label. */
  hint?: string
  /** A sentence beneath it. */
  detail?: string
  disabled?: boolean
  danger?: boolean
  run(): unknown
}

interface Submenu {
  label: string
  icon?: Component
  items: MenuItem[]
}

export type MenuItem = MenuAction | Submenu | 'separator'
