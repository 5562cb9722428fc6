/** Opens the Obsidian callout that ends a vault's page. Importing reads it back as the note's secrets. */
export const SECRETS_CALLOUT = '> [!secret] Secrets'
