/** `%%…%%`, as Obsidian marks a comment. One left open runs to the end, so a slip hides too much, never too little. */
const SECRET_PART = /%%[^]*?(?:%%|$)/g

export const withoutSecrets = (text: string): string => text.replace(SECRET_PART, '').trim()
