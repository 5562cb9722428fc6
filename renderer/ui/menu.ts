import type { Component } from 'vue'

export type MenuItem =
  | 'separator'
  | { label: string; icon?: Component; hint?: string; disabled?: boolean; danger?: boolean; run(): unknown }
